import { lines } from '../../src/rules/lines.ts';
import { applyMove, outcomeOf, startingPosition } from '../../src/rules/moves.ts';
import { pickOne } from '../../src/rules/random.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { sheetPairs } from '../../src/deals/sheet-pairs.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { database, expect, test } from './fixtures.ts';
import { goOn, miss, solve, survive } from './puzzles.ts';

test.use({ serviceWorkers: 'allow' });

async function goOffline({ page }, site) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  site.refuses = () => true;
}

/** The first game of random pairs that loses this board. */
function losingLine(board) {
  for (const random = seededRandom('loss'); ;) {
    const line = [];
    let position = startingPosition(board);
    while (outcomeOf(lines, position) === 'playing') {
      line.push(pickOne(random, sheetPairs(lines, position.board)) ?? 'add');
      position = applyMove(lines, position, line.at(-1)).position;
    }
    if (outcomeOf(lines, position) === 'lost') return line;
  }
}

test(
  'a newcomer gets to stage 3 of Lines and shares it, offline, and a backup keeps it',
  { tag: '@thorough' },
  async ({ player, friend, site }) => {
    await player.open();
    await goOffline(player, site);
    await player.press('Lines: Play');
    await expect(player.cells).toHaveCount(35);
    const { seed } = JSON.parse(await player.exportBackup()).games.lines.game.run;
    for (const stage of [1, 2]) {
      await player.playMoves(dealStage(seed, stage).line);
      await expect(player.dialog('Board cleared')).toContainText(`Stage ${stage}`);
      await player.press('Next board');
      await player.expectDigits(dealStage(seed, stage + 1).board.cells);
    }
    const stats = await player.stats.textContent();
    await player.reload();
    await expect(player.stats).toHaveText(stats);
    await expect(player.add).toHaveAccessibleName('Add, 5 left');

    await player.playMoves(losingLine(dealStage(seed, 3).board));
    await expect(player.dialog('Out of moves')).toContainText('Stage 3');
    const [score] = (await player.stats.textContent()).match(/[\d,]+/);
    const shared = await player.share();
    expect(shared).toEqual({
      text: `Number Match: Lines\nI reached stage 3, with a score of ${score}.\nCan you beat that?`,
      url: `${player.url}#mode=lines&seed=${seed}&beat=${score.replace(',', '')}`,
    });
    await player.reload();
    await player.press('Close');
    const backup = await player.exportBackup();

    site.refuses = () => false;
    await friend.arrive();
    await friend.chooseBackup(backup);
    await friend.press('Import');
    await friend.press('Done');
    await expect(friend.dialog('Out of moves')).toContainText(new RegExp(`Best\\s+${score}`));
    expect(await friend.share()).toEqual(shared);
  },
);

test('Ladder works offline, and a miss counts once through a reload, Restart and a second tab', async ({
  player,
  site,
  newTab,
  context,
}) => {
  const rating = async () =>
    +(await player.stats.locator('b').first().innerText()).replace(',', '');
  await player.arrive();
  await goOffline(player, site);
  await player.chooseMode('Ladder');
  await expect(player.stats).toHaveText(/Rating\s+\d.*Solved\s+0/s);
  const first = await rating();
  await solve(player);
  await expect(player.status).toContainText('Solved! Your rating is finding its level.');
  await expect.poll(rating).toBeGreaterThan(first);
  const second = await rating();
  await player.press('Next puzzle');

  const other = await newTab('#mode=ladder');
  await other.expectDigits(await player.digits());
  await miss(player);
  await expect(player.page.getByRole('slider')).toBeVisible();
  await expect.poll(rating).toBeLessThan(second);
  const stats = await player.stats.textContent();
  await other.press('Restart');
  await other.press('Hint');
  await expect(other.status).toContainText('can still be cleared');
  await player.reload();
  await player.press('Next');
  for (const tab of [player, other]) await expect(tab.stats).toHaveText(stats);

  site.refuses = () => false;
  const stored = (await database(context, site)).filter(({ key }) => /^attempts/.test(key[0]));
  const attempts = stored.flatMap(({ data }) => data.value);
  expect(attempts.map(({ solved }) => solved).sort()).toEqual([false, true]);
});

test('a Survival run ends, goes to a friend as a challenge, and comes back beaten', async ({
  player,
  friend,
  page,
}) => {
  await player.arrive('#mode=survival');
  await expect(player.button('Hint')).toBeHidden();
  const start = await player.digits();
  await miss(player);
  await player.reload();
  await expect(player.stats).toHaveText('Score 0 Lives 2 Best 0');
  for (const attempt of [solve, miss, miss]) {
    await goOn(player);
    await attempt(player);
  }
  await player.press('Next: your result');
  await expect(player.dialog('Run over')).toContainText('1 puzzle solved');
  const challenge = await player.share();

  await friend.arrive('#mode=survival');
  const own = await friend.digits();
  await friend.page.goto(challenge.url);
  await expect(friend.page.getByText('To beat')).toHaveText('To beat 1');
  await friend.expectDigits(start);
  await survive(friend, 2);
  await expect(friend.dialog('Run over')).toContainText(
    /You are ahead!\s+You\s+2\s+Your friend says\s+1/,
  );
  const answer = await friend.share();
  await friend.press('New Game');
  await friend.expectDigits(own);

  await page.goto(answer.url);
  await expect(page.getByRole('dialog')).toContainText(
    /Your friend won this one.\s+You\s+1\s+Your friend says\s+2/,
  );
  await player.press('Play');
  await expect(player.stats).toHaveText('Score 0 Lives 3 Best 1');

  await page.goto(challenge.url);
  await player.press('Close');
  await player.press('Restart');
  await miss(player);
  await player.keys('Escape');
  await player.press('Restart');
  await expect(player.stats).toHaveText('Score 0 Lives 2 Best 1');
});

test('after a miss, Next is not where Undo was', async ({ player, page }) => {
  await player.arrive('#mode=survival&seed=otter7');
  const boxesOf = async (name) => {
    const boxes = [];
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [412, 420],
      [1280, 720],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      boxes.push(await player.button(name).boundingBox());
    }
    return boxes;
  };
  const undos = await boxesOf('Undo');
  await miss(player);
  const shared = (a, b, start, size) =>
    Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  const overlapping = (await boxesOf(/^Next/)).filter(
    (next, index) =>
      shared(next, undos[index], 'x', 'width') > 0 && shared(next, undos[index], 'y', 'height') > 0,
  );
  expect(overlapping).toEqual([]);
});
