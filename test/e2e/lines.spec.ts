import { readFileSync } from 'node:fs';
import { stuck } from '../stuck-sheet.ts';
import { expect, test } from './fixtures.ts';

test('hints alone clear a Lines stage, and Undo takes an Add back', async ({ player }) => {
  await player.arrive('#mode=lines&seed=otter7');
  await player.add.click();
  await expect(player.cells).toHaveCount(70);
  await expect(player.add).toHaveAccessibleName('Add, 4 left');
  await player.press('Undo');
  await expect(player.cells).toHaveCount(35);
  await player.playHints();
  await expect(player.dialog('Board cleared')).toContainText('Stage 1');
});

test('1 to 19 is won in the published minimum', async ({ player, page }) => {
  const { steps } = JSON.parse(readFileSync('test/cases/lines.jsonl', 'utf8').split('\n')[0]);
  await player.arrive('#mode=paper');
  await player.pressRefusable('Add');
  await expect(player.status).toContainText('still a pair to find');
  for (const { move } of steps) {
    if (move === 'add') await page.locator('.urged').click();
    else await player.pick(...move);
  }
  await expect(player.dialog('Board cleared')).toContainText(/34 pairs used.*fewest known.* 34/);
  await player.expectStats(34, 34, 34);
});

test('1 to 19 is lost, with the reason, when Add would pass 2,000 cells', async ({ player }) => {
  await player.arrive(`#mode=paper&board=${stuck(1001)}`);
  await expect(player.dialog('Out of moves')).toContainText('2,000 cells');
});

test('a tall board scrolls to new rows, the cursor and a hint, and signals what is off screen', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.arrive(`#mode=paper&board=${stuck(180)}`);
  await player.add.click();
  await expect(player.cells.nth(180)).toBeInViewport();
  await expect(player.cells.nth(0)).not.toBeInViewport();
  await expect(player.button('Undo')).toBeInViewport({ ratio: 1 });
  await player.keys('Control+End');
  await expect(player.cells.last()).toBeInViewport({ ratio: 1 });

  await player.follow(`#mode=paper&board=${stuck(180)}-55`);
  await player.press('Hint');
  await expect(player.cells.last()).toBeInViewport({ ratio: 1 });

  await player.follow(`#mode=paper&board=300000000-${'000000001-000000002-'.repeat(10)}700000000`);
  await player.pick(0);
  await page.locator('.cue.down').click();
  await expect(player.cells.nth(189)).toBeInViewport();
});
