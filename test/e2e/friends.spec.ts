import { findWinByPlaying } from '../../src/deals/classic.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { expect, test } from './fixtures.ts';
import { Model } from './model.ts';
import { survive } from './puzzles.ts';

/** Up to 9. */
const DAYS = Number(process.env.FRIENDS_DAYS ?? 2);

test.use({ serviceWorkers: 'allow' });

async function install(player, name) {
  await player.arrive();
  await expect(player.status).toContainText('Ready to play offline');
  await player.press('Settings');
  await player.dialog('Settings').getByRole('textbox').fill(name);
  await player.press('Close');
  await player.settled();
}

/** As from a tap in a messenger, which loads the page afresh. */
async function tapLink({ page }, { url }) {
  await page.goto('about:blank');
  await page.goto(url);
}

const pasteMessage = (player, { text, url }) => player.paste(`${text}\n${url}`);

/** Gives the longest chain, as the model counts it. */
async function clearDaily(player, seed) {
  await expect(player.stats).toContainText(/Moves\s+0/);
  const model = new Model('classic', await player.digits());
  const line = findWinByPlaying(model, seededRandom(seed));
  for (const pair of line) model.remove(...pair);
  await player.playMoves(line);
  return Math.max(...model.chains);
}

/** Shares the result on show, and closes it. */
async function send(player) {
  await player.page.evaluate(() => {
    window.shared = new Promise(
      (resolve) => (navigator.share = async (data) => resolve(data.text)),
    );
  });
  await player.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Share/ })
    .click();
  const lines = (await player.page.evaluate(() => window.shared)).split('\n');
  await player.press('Close');
  return { url: lines.pop(), text: lines.join('\n') };
}

const expectTally = ({ page }, mine, theirs) =>
  expect(page.locator('.tally')).toContainText(`: ${mine} to ${theirs}`);

/** Moves the player's progress to an empty browser. Only the installed app is left. */
async function eraseAndImport(player) {
  const { page } = player;
  const backup = await player.exportBackup();
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(player.url).origin,
    storageTypes: 'indexeddb,local_storage',
  });
  // At a linked board, the import leads to no other game and so to no ending.
  await player.arrive('#mode=ten&board=55');
  await player.chooseBackup(backup);
  await player.press('Import');
  await player.press('Done');
}

test(
  'two friends trade Dailies and a Survival rematch offline, and keep the same tally',
  { tag: '@thorough' },
  async ({ player: ann, friend: bo, site }) => {
    await Promise.all([install(ann, 'Ann'), install(bo, 'Bo')]);
    await site.stop();

    const won = { ann: 0, bo: 0 };
    for (let day = 1; day <= DAYS; day++) {
      await ann.follow(`#mode=daily&date=2026-01-0${day}`);
      const annsChain = await clearDaily(ann, 'Ann');
      await pasteMessage(bo, await send(ann));
      await expect(bo.page.getByText('To beat')).toContainText(`Chain of ${annsChain}`);
      const bosChain = await clearDaily(bo, 'Bo');
      if (annsChain !== bosChain) won[annsChain > bosChain ? 'ann' : 'bo']++;
      await expectTally(bo, won.bo, won.ann);
      await tapLink(ann, await send(bo));
      await expectTally(ann, won.ann, won.bo);
      await ann.press('Close');
      await ann.settled();
    }

    await ann.follow('#mode=survival');
    await expect(ann.stats).toContainText('Lives');
    await survive(ann, 0);
    await pasteMessage(bo, await send(ann));
    await expect(bo.stats).toContainText('Lives');
    await survive(bo, 1);
    await pasteMessage(ann, await send(bo));
    await expectTally(ann, won.ann, ++won.bo);

    await ann.press(/^Rematch/);
    await expect(ann.status).toContainText('send your friend your result');
    await expect(ann.page.getByText('To beat')).toBeHidden();
    await survive(ann, 1);
    await pasteMessage(bo, await send(ann));
    await expect(bo.stats).toContainText(/Lives\s+3/);
    await survive(bo, 0);
    await pasteMessage(ann, await send(bo));
    await expectTally(ann, ++won.ann, won.bo);
    await ann.press('Close');

    const expectKept = async (player, friend, tally) => {
      await eraseAndImport(player);
      await player.openModes();
      await player.press('Statistics');
      await expect(player.page.getByRole('group', { name: friend })).toContainText(tally);
    };
    await Promise.all([
      expectKept(ann, 'Bo', `${won.ann} to ${won.bo}`),
      expectKept(bo, 'Ann', `${won.bo} to ${won.ann}`),
    ]);
  },
);
