import { expect, playAnyPair, test } from './fixtures.ts';
import { lineThat } from './puzzles.ts';

/** Two of its seven pairs win. After 71 with 77, the 8 and the 2 can never meet. */
const BOARD = '#board=1000000-5000001-8000004-5703054-3702533';

test('lose, see why, find the win, and meet the position again', async ({ player }) => {
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  await player.press('Hint');
  await expect(player.status).toContainText('can no longer be cleared');
  expect([(await player.marked('followed')).length, (await player.marked('hint')).length]).toEqual([
    1, 2,
  ]);
  while (await playAnyPair(player));

  await player.press('Find the win');
  await expect(player.status).toContainText('2 of these 7 pairs win. Find one.');
  expect(await player.marked('hint')).toEqual([]);
  await player.pick(71, 77);
  await expect(player.status).toContainText('Wrong partner');
  expect([await player.digits(), await player.marked('played')]).toEqual([start, [71, 77]]);
  await player.press('Try again');
  expect(await player.marked('played')).toEqual([]);
  await player.reload();
  await player.expectDigits(start);
  await player.playHints();
  await expect(player.dialog('Board cleared')).toContainText('A comeback');

  await player.press('New Game');
  await player.openModes();
  await player.press(/^Puzzles/);
  await player.press('Levels: Endgames');
  await player.press('Position 1');
  await player.expectDigits(start);
  await expect(player.status).toContainText('Find one');
});

test('a hint on a lost board leads to the best try, clear of its words', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.arrive(
    '#mode=classic&board=7000000-8000000-4000000-5000000-8002672-1007866-3203157',
  );
  await player.pick(66, 74);
  await player.press('Hint');
  const start = await player.digits();
  await player.press('Show why');
  await expect(player.status).toContainText('Your pair');
  const [top, well, words] = await Promise.all(
    [player.cells.nth(35), page.locator('nm-review .well'), player.status].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(top.y).toBeGreaterThanOrEqual(well.y);
  expect(words.y).toBeGreaterThanOrEqual(well.y + well.height);
  await page.getByRole('slider').press('End');
  await expect(player.status).toContainText(/cannot reach|is stuck|block each other/);
  await expect(player.cells).toHaveCount(84);
  await player.press('Close');
  await player.expectDigits(start);
});

test('a review opens on the losing move, and shows each future as the player asks', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  while (await playAnyPair(player));
  await player.press('Review');
  await expect(player.status).toContainText('Wrong partner');
  expect([await player.digits(), await player.marked('played')]).toEqual([start, [71, 77]]);

  const slider = page.getByRole('slider');
  await page.clock.fastForward(60_000);
  await expect(slider).toHaveAttribute('aria-valuetext', /^Move 1 of \d+: the losing move$/);

  await player.press('Step');
  await expect(slider).toHaveValue('1');
  await slider.press('End');
  expect(await player.marked('blocked')).not.toEqual([]);
  await player.press('Better move');
  expect([await player.digits(), await player.marked('hint')]).toEqual([start, [71, 73]]);
  await slider.press('End');
  await expect(player.status).toContainText('From here, the board can be cleared.');
  await expect(player.button('Three more like this')).toBeVisible();
  await player.press('Try again');
  await player.expectDigits(start);
  await player.expectStats(0, 0, 0);
});

test('a click beside the marker of the timeline moves it', async ({ player, page }) => {
  await player.arrive('#mode=daily&date=2026-01-01');
  await player.playHints();
  await player.press('Review');
  await page.locator('nm-review [aria-busy=false]').waitFor();
  const slider = page.getByRole('slider');
  await slider.fill('21');
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width / 2 + (width - 16) / 42, y: height / 2 } });
  await expect(slider).toHaveValue('22');
});

test('a won game tells of its traps, and stays clean through its review', async ({
  player,
  page,
}) => {
  await player.arrive('#mode=daily&date=2026-01-01');
  await player.playMoves(lineThat('wins', await player.digits()));
  const insight = player.dialog('Board cleared').locator('.insight');
  // Only a win without help is told this.
  await expect(insight).toContainText(/You got past \d+ trap|only one pair out of/);
  const told = await insight.textContent();
  await player.press('Review');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /a trap$/);
  await player.press('Close');
  await expect(insight).toHaveText(told);
});

test('by keyboard, the focus never goes with a button that has gone', async ({ player, page }) => {
  const enter = (name) => player.button(name).press('Enter');
  const cursor = page.locator('.screen:not([hidden]) .cell[tabindex="0"]');
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  while (await playAnyPair(player));
  await enter('Review');
  await expect(page.getByRole('slider')).toBeFocused();
  await enter('Better move');
  await expect(player.button('Your move')).toBeFocused();
  await enter('Your move');
  await page.getByRole('slider').press('End');
  await enter('See again');
  await expect(player.button('Step')).toBeFocused();
  await player.keys('Escape');
  await expect(player.button('Review')).toBeFocused();

  await expect(player.button('Find the win')).toBeEnabled();
  await enter('Find the win');
  await expect(player.cells.nth(49)).toBeFocused();
  await player.pick(71, 77);
  await enter('Better move');
  await expect(player.button('Your move')).toBeFocused();
  await enter('Try again');
  await expect(cursor).toBeFocused();
  await player.pick(71, 77);
  await expect(player.button('Try again')).toBeVisible();
  await player.keys('Escape');
  await player.expectDigits(start);
  await expect(cursor).toBeFocused();
  await player.pick(71, 77);
  await player.button('Better move').press('Escape');
  await expect(cursor).toBeFocused();

  await player.follow('#mode=chess');
  await enter('Dismiss');
  await expect(cursor).toBeFocused();
});
