import { expect, test } from './fixtures.ts';

test('a solver that closes without a word is replaced', async ({ player, page }) => {
  await player.arrive('#mode=ten');
  await player.press('Hint');
  await expect(player.status).toContainText('can still be cleared');
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(close))]);
  await player.pick(0, 3);
  await player.press('Hint');
  await expect(player.status).toContainText('can still be cleared');
  await expect(player.alert).toBeHidden();
});
