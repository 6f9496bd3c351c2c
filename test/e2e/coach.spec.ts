import { expect, playAnyPair, test } from './fixtures.ts';

/** Two of its seven pairs win. After 71 with 77, the 8 and the 2 can never meet. */
const BOARD = '#board=1000000-5000001-8000004-5703054-3702533';
const DOOMED = [70, 80];

test('lose, see why, find the win, and meet the position again', async ({ player }) => {
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  await player.press('Hint');
  await expect(player.status).toContainText(
    /can no longer be cleared.*Blocked: 8, row 11, column 1/s,
  );
  expect([await player.marked('blocked'), (await player.marked('hint')).length]).toEqual([
    DOOMED,
    2,
  ]);
  while (await playAnyPair(player));

  await player.press('Find the win');
  await expect(player.status).toContainText('2 of these 7 pairs win. Find one.');
  expect(await player.marked('hint')).toEqual([]);
  await player.pick(71, 77);
  await expect.poll(() => player.marked('blocked')).toEqual(DOOMED);
  await expect(player.status).toContainText('That move loses.');
  await player.press('Show why');
  await player.press('Try another pair');
  await player.expectDigits(start);
  await player.reload();
  await player.press('Show me');
  await expect.poll(() => player.marked('hint')).toHaveLength(2);
  await player.playHints();
  await expect(player.dialog('Board cleared')).toContainText('A comeback');

  await player.press('New Game');
  await player.openModes();
  await player.press('Levels: Endgames');
  await player.press('Position 1');
  await player.expectDigits(start);
  await expect(player.status).toContainText('Find one');
});

test('a hint on a lost board steps through the best try, clear of its words', async ({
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
  await player.press('Show the moves');
  await expect(player.status).toContainText('The best try takes');
  const [top, well, words] = await Promise.all(
    [player.cells.nth(35), page.locator('.well'), player.status].map((part) => part.boundingBox()),
  );
  expect(top.y).toBeGreaterThanOrEqual(well.y);
  expect(words.y).toBeGreaterThanOrEqual(well.y + well.height);
  await player.press('Skip these moves');
  await expect(player.status).toContainText(/Even the best play.*is between/);
  await expect(player.cells).toHaveCount(84);
  await player.press('Back to my board');
  await player.expectDigits(start);
});

test('a review opens on the losing move, and tells its story as the player asks', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  while (await playAnyPair(player));
  await player.press('Review');
  await expect(player.status).toContainText('Move 1 lost the game. You took this 7 and this 3.');
  expect([await player.digits(), await player.marked('played')]).toEqual([start, [71, 77]]);

  await player.press('See what happened');
  await page.clock.fastForward(60_000);
  await expect(player.status).toContainText('Neither pair can go first');
  await expect(page.locator('nm-review .sign.loses')).toHaveCount(2);
  await player.press('Show why');
  await expect(player.status).toContainText('could have paired with');
  await player.press('What would have won?');
  await expect.poll(() => player.marked('hint')).toEqual([71, 73]);

  await player.pick(69, 76);
  await expect(player.status).toContainText('That move wins');
  await player.press('Watch the win');
  await player.press('Skip these moves');
  await expect(player.status).toContainText('Board cleared');
  await player.press('Try again from here');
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

test('a won game tells of its traps, and stays clean through its review', async ({ player }) => {
  await player.arrive('#mode=ten&board=0500-0555-5550-0050');
  await player.pick(1, 5, 6, 7, 8, 9, 10, 14);
  await expect(player.dialog('Board cleared')).toContainText('You got past 1 trap.');
  await player.press('Review');
  await expect(player.status).toContainText('A trap');
  await player.press('Close');
  await expect(player.dialog('Board cleared')).toContainText('A clean win');
});

test('by keyboard, the focus never goes with a button that has gone', async ({ player, page }) => {
  const enter = (name) => player.button(name).press('Enter');
  const cursor = page.locator('.screen:not([hidden]) .cell[tabindex="0"]');
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  while (await playAnyPair(player));
  await enter('Review');
  await enter('See what happened');
  await expect(player.button('Show why')).toBeFocused();
  await enter('Show the moves');
  await expect(page.locator('nm-review :focus')).toHaveCount(1);
  await page.getByRole('slider').press('End');
  await enter('Show why');
  await expect(page.getByRole('slider')).toBeFocused();
  await player.keys('Escape');
  await expect(player.button('Review')).toBeFocused();

  await expect(player.button('Find the win')).toBeEnabled();
  await enter('Find the win');
  await expect(player.cells.nth(49)).toBeFocused();
  await player.pick(71, 77);
  await enter('Try another pair');
  await expect(cursor).toBeFocused();
  await player.pick(71, 77);
  await expect(player.button('Try another pair')).toBeVisible();
  await player.keys('Escape');
  await player.expectDigits(start);
  await enter('Show me');
  await expect(cursor).toBeFocused();

  await player.follow('#mode=chess');
  await enter('Dismiss');
  await expect(cursor).toBeFocused();
});
