import { expect, playAnyPair, test } from './fixtures.ts';

const SLOW = '#mode=classic&board=0000009-1000009-7105091-5991159-1199919-1996976-9158112';

test('hints alone win a dealt game, as an assisted win', async ({ player }) => {
  await player.arrive();
  await player.playHints();
  await expect(player.dialog('Board cleared')).toContainText('An assisted win');
  await player.expectStats(420, 42, 420);
});

test('on a lost board a hint says so, and offers the way back', async ({ player }) => {
  await player.arrive('#mode=ten');
  await player.pick(0, 1);
  await expect(player.status).not.toContainText('cleared');
  await player.keys('h');
  await expect(player.status).toContainText('can no longer be cleared');
  expect(await player.marked('followed')).toHaveLength(1);
  expect(await player.marked('hint')).toEqual([4, 5]);
  await player.press('Go back 1 move');
  await player.press('Hint');
  await expect(player.status).toContainText(/can still be cleared.*only one partner left/);
});

test('a board that was never winnable says why, and can be replayed or left', async ({
  player,
}) => {
  await player.arrive('#mode=classic&board=1123450');
  await player.pick(77, 78);
  await player.press('Review');
  await expect(player.status).toContainText('There is an odd number of');
  await player.press('Replay this deal');
  await player.expectStats(0, 0, 0);

  await player.pick(77, 78);
  await expect(player.dialog('Out of moves')).toContainText('could not be won');
  await player.press('New Game');
  await expect.poll(async () => (await player.digits()).filter(Boolean).length).toBe(84);
});

test('relaxed play undoes to the first move, and makes the win an assisted one', async ({
  player,
  page,
}) => {
  await player.arrive('#mode=ten');
  await player.press('Settings');
  await page.getByRole('switch', { name: 'Relaxed play' }).check();
  await player.press('Close');
  await player.pick(0, 3, 1, 2);
  await player.keys('u', 'Control+z');
  await player.expectStats(0, 0, 200);
  await player.pick(0, 3, 1, 2, 4, 5);
  await expect(player.dialog('Board cleared')).toContainText('An assisted win');
});

test('a slow answer shows that it is thinking, and is dropped if the board moves on', async ({
  player,
  page,
}) => {
  await player.arrive(SLOW);
  // Holding the script back makes the answer slow on any machine.
  await page.route('**/worker-*.js', () => {}, { times: 2 });
  await player.press('Hint');
  await expect(player.status).toContainText('Thinking');
  await player.press('Cancel');
  await expect(player.status).not.toContainText('Thinking');
  await player.press('Hint');
  await expect(player.status).toContainText('Thinking');
  await playAnyPair(player);
  await expect(player.status).not.toContainText('Thinking');
  await player.follow('#mode=ten');
  expect(await player.marked('hint')).toEqual([]);
  await player.press('Hint');
  await expect(player.status).toContainText('can still be cleared');
});

for (const [fault, answer] of [
  ['cannot load', (route) => route.abort()],
  [
    'crashes',
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => null.x' }),
  ],
]) {
  test(`a worker that ${fault} leaves the game playable`, async ({ player, page }) => {
    await player.arrive('#mode=ten');
    await page.route('**/worker-*.js', answer, { times: 1 });
    await player.press('Hint');
    await expect(player.alert).toContainText('coach could not run');
    await player.pick(0, 3);
    await player.press('Hint');
    await expect(player.status).toContainText('can still be cleared');
    await expect(player.alert).toBeHidden();
  });
}
