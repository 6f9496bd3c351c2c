import { expect, playAnyPair, test } from './fixtures.ts';

/** Two of its seven pairs win. Playing 71 with 77 knots the 2s and 8s with the 3s and 7s. */
const BOARD = '#board=1000000-5000001-8000004-5703054-3702533';
const KNOT = [70, 73, 78, 80, 82, 83];

test('lose, see the knot, find the win, and meet the position again', async ({ player, page }) => {
  await player.arrive(BOARD);
  const start = await player.digits();
  await player.pick(71, 77);
  await player.press('Hint');
  await expect(player.status).toContainText(
    /can no longer be cleared.*Blocked: 8, row 11, column 1/s,
  );
  expect([await player.marked('blocked'), (await player.marked('hint')).length]).toEqual([KNOT, 2]);
  await expect(page.locator('.paths path').first()).toBeAttached();
  while (await playAnyPair(player));

  await player.press('Find the win');
  await expect(player.status).toContainText('2 of these 7 pairs win. Find one.');
  expect(await player.marked('hint')).toEqual([]);
  await player.pick(71, 77);
  await expect.poll(() => player.marked('blocked')).toEqual(KNOT);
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

test('a knot too large to read is reached by playing one line out', async ({ player, page }) => {
  await page.clock.install();
  await player.arrive('#board=3000000-1603409-3525252-7229251');
  const start = await player.digits();
  await player.press('Hint');
  await player.press('Show why');
  await expect(async () => {
    await page.clock.fastForward(2000);
    expect(await player.status.textContent()).toContain('one of many ways');
  }).toPass({ intervals: [0] });
  expect((await player.marked('blocked')).length).toBeGreaterThanOrEqual(4);
  await player.press('Back to my board');
  await player.expectDigits(start);
});

test('a review opens on the knot, shows every pair that won, and plays a win', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.arrive(BOARD);
  await player.pick(71, 77);
  while (await playAnyPair(player));
  await player.press('Review');
  await expect(player.status).toContainText('Move 1 lost the game');
  expect(await player.marked('blocked')).toEqual(KNOT);

  await player.keys('Home');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuetext',
    /the losing move/,
  );
  await expect.poll(() => player.marked('hint')).toEqual([69, 71, 73, 76]);
  expect(await player.marked('played')).toEqual([71, 77]);
  await player.press('Watch the win');
  await expect(async () => {
    await page.clock.fastForward(2000);
    expect(await player.status.textContent()).toContain('Board cleared');
  }).toPass({ intervals: [0] });
  await player.press('Try again from here');
  await player.expectStats(0, 0, 0);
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
  await enter('What would have won?');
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
