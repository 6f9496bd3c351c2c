import { expect, playAnyPair, test } from './fixtures.ts';

test('a first visit is welcomed once, over a full Classic board', async ({ player }) => {
  await player.open();
  await expect(player.dialog('Number Match')).toContainText('Every deal can be won');
  await player.press('Play');
  await expect(player.cells.first()).toBeFocused();
  const digits = await player.digits();
  expect(digits.filter(Boolean)).toHaveLength(84);

  await player.reload();
  await expect(player.page.getByRole('dialog')).toBeHidden();
  expect(await player.digits()).toEqual(digits);
  await player.follow('#mode=ten');
  await player.press('How to play');
  await expect(player.dialog('How to play')).toContainText('Sharing an edge');
});

test('a selection lights what it reaches, whatever the values', async ({ player }) => {
  await player.arrive('#mode=classic&board=0090709-2666836');
  await player.pick(76, 70);
  expect(await player.marked('selected')).toEqual([76]);
  expect(await player.marked('reachable')).toEqual([74, 77, 82, 83]);
  await expect(player.page.locator('.trail')).toHaveCount(1);
  await player.pick(74);
  expect(await player.marked('selected')).toEqual([74]);
  await player.pick(74);
  expect(await player.marked('reachable')).toEqual([]);
  await player.expectStats(0, 0, 0);
});

test('Undo survives a reload, and so does its being used up', async ({ player }) => {
  await player.arrive();
  const afterOne = await playAnyPair(player);
  const afterTwo = await playAnyPair(player);
  await expect(player.status).toContainText(
    /Matched \d and \d\. (Chain of 2\. )?Score 20, 80 numbers left/,
  );
  await player.reload();
  await player.expectDigits(afterTwo);
  await player.press('Undo');
  await player.expectDigits(afterOne);
  await player.reload();
  await player.expectStats(10, 1, 20);
  await expect(player.button('Undo')).toBeDisabled();
});

test('Restart deals at once, and the old game can come back until the first move', async ({
  player,
}) => {
  await player.arrive();
  const old = await playAnyPair(player);
  await player.press('Restart');
  await player.press('Restart');
  await player.expectStats(0, 0, 10);
  await expect(player.cells.first()).toBeFocused();
  await player.reload();
  await player.press('Bring back last game');
  await player.expectDigits(old);
  await player.press('Restart');
  await playAnyPair(player);
  await expect(player.button('Bring back last game')).toBeHidden();
});

test('no other message takes away the offer to bring a game back', async ({ player, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await player.arrive('#mode=paper');
  await player.pick(0, 9);
  const old = await player.digits();
  await player.press('Restart');
  for (const [button, reply] of [
    ['Add', 'still a pair'],
    ['Share', 'copied'],
    ['Hint', 'can still be cleared'],
  ]) {
    await player.pressRefusable(button);
    await expect(player.status).toContainText(reply);
    await expect(player.button('Bring back last game')).toBeVisible();
  }
  await player.press('Bring back last game');
  await player.expectDigits(old);
});

test('a lost game can be put aside, undone, or left for a new one', async ({ player }) => {
  await player.arrive('#mode=classic&board=1123450');
  await player.pick(77, 78);
  await expect(player.dialog('Out of moves')).toContainText('could not be won');
  await player.keys('Escape');
  await expect(player.dialog('Out of moves')).toBeHidden();
  await player.press('Show result');
  await player.press('Undo');
  await player.expectStats(0, 0, 0);
  await player.pick(77, 78);
  await player.reload();
  await player.press('New Game');
  await expect.poll(async () => (await player.digits()).filter(Boolean).length).toBe(84);
});

test('a tap beside an ending puts it aside, unless it was meant for the board', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(0);
  await player.arrive('#mode=classic&board=0000055');
  await player.pick(82, 83);
  const ending = player.dialog('Board cleared');
  await expect(ending).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(ending).toBeVisible();
  await page.clock.setFixedTime(3000);
  await page.mouse.click(5, 5);
  await expect(ending).toBeHidden();
});

test('Ten is won by keyboard alone', async ({ player }) => {
  await player.open('#mode=ten');
  await player.keys('Enter');
  await expect(player.cells.first()).toBeFocused();
  await player.keys('Space', 'ArrowDown', 'Enter');
  await expect(player.cells.nth(3)).toBeFocused();
  await player.keys(
    'ArrowRight',
    'Space',
    'End',
    'Space',
    'ArrowUp',
    'Space',
    'ArrowLeft',
    'Space',
  );
  await expect(player.dialog('Board cleared')).toContainText(
    /1 of 10 solved in chapter 1.*A clean win/s,
  );
  await player.expectStats(300, 3, 300);
  await player.press('Next level');
  await expect(player.cells).toHaveCount(8);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, contextOptions: { reducedMotion: 'no-preference' } });

  test('Ten deadlocks at 200, and Restart gives the same six', async ({ player }) => {
    await player.arrive('#mode=ten');
    for (const cell of [0, 1, 4, 5]) await player.cells.nth(cell).tap();
    await expect(player.dialog('Deadlock')).toContainText('Score 200');
    await player.button('Restart').tap();
    await player.expectDigits([1, 9, 1, 9, 2, 8]);
    await expect(player.cells.first()).toBeFocused();
  });

  test('taps land on the new board while the last match is still moving', async ({
    player,
    page,
  }) => {
    await player.arrive('#mode=classic&board=2800000-3700000-1945000');
    const [left, right] = [
      await player.cells.nth(77).boundingBox(),
      await player.cells.nth(78).boundingBox(),
    ];
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    for (const { x, y } of [left, right, left, right, left, right])
      await page.touchscreen.tap(x + 20, y + 20);
    await player.expectStats(30, 3, 0);
    await expect(page.locator('.stroke')).toHaveCount(1);
  });
});

test('switching modes keeps each game, and Back returns to the one before', async ({
  player,
  page,
}) => {
  await player.arrive();
  const classic = await playAnyPair(player);
  await player.chooseMode('Ten');
  await player.pick(0, 3);
  await page.goBack();
  await player.expectDigits(classic);
  await player.chooseMode('Ten');
  await player.open();
  await player.expectDigits([0, 9, 1, 0, 2, 8]);
});

test('a linked board has a slot of its own, and any form of its link resumes it', async ({
  player,
}) => {
  await player.arrive();
  const own = await player.digits();
  await player.follow('#mode=classic&board=0090709-2666836');
  await player.pick(78, 79);
  await player.open('?utm_source=chat#MODE=classic&board=0090709%E2%80%932666836).');
  await player.expectStats(10, 1, 0);
  await player.open();
  await player.expectDigits(own);
});

test('a bad link names its cause as plain text, over the player’s own game', async ({
  player,
  page,
}) => {
  await player.open('#mode=<img src=x>y');
  await expect(player.dialog('Number Match').getByRole('alert')).toContainText('“<imgsrc=x>y”');
  await player.press('Play');
  const own = await playAnyPair(player);
  await page.evaluate(() => (location.hash = '#mode=ten&board=191-92'));
  await expect(player.alert).toContainText('Row 2 of its board has 2 cells, not 3');
  await player.expectDigits(own);
});
