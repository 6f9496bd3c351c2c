import { chromium } from '@playwright/test';
import { findQuickChromium } from '../../scripts/browser.js';
import { findWinByPlaying } from '../../src/deals/classic.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { database, expect, fixture, playAnyPair, test } from './fixtures.ts';
import { Model } from './model.ts';
import { Player } from './player.ts';
import { goOn, miss, solve, survive } from './puzzles.ts';

const VERSION_1 = JSON.parse(fixture('database-v1.json'));
/** Its records of Ladder and of runs, with no game and no settings to get in the way. */
const VERSION_7 = JSON.parse(fixture('database-v7.json')).filter(({ key }) =>
  /^(attempts|runs|best)/.test(key[0]),
);
const OLD_DUEL = { slot: 'lines/seed/otter7', friend: 'Ann', at: 1, isDismissed: true };
const FRIENDS = { key: ['friends', 1], data: { version: 11, value: [OLD_DUEL] } };
const NOT_SAVED = 'not being saved';

test('a version 1 database opens whole', async ({ player, context, site, page }) => {
  await database(context, site, VERSION_1);
  await player.open();
  await player.expectStats(20, 2, 420);
  await expect(player.button('Undo')).toBeEnabled();
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await player.follow('#mode=lines');
  await player.expectStats(212, 41, 212);
  await player.follow('#mode=ten');
  await player.press('Bring back last game');
  await player.expectStats(100, 1, 300);
  await player.openModes();
  await expect(player.dialog('Modes')).toContainText('1 of 60 solved');
});

test('a tab closed straight after a match reopens with it played', async ({ player, context }) => {
  await player.arrive();
  await player.page.close();
  for (let round = 0; round <= 5; round++) {
    const page = await context.newPage();
    await page.goto(`${player.url}#mode=ten&board=55555555-55555555`);
    await expect(page.locator('.stats')).toContainText(`Moves ${round} `);
    await page.evaluate((cell) => {
      for (const each of [cell, cell + 1]) document.querySelector(`.cell[value="${each}"]`).click();
    }, round * 2);
    await page.close();
  }
});

test('a match whose write is still queued when the tab closes is kept too', async ({
  player,
  page,
  newTab,
}) => {
  await player.arrive();
  await page.evaluate(async () => {
    const opening = indexedDB.open('number-match');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const holdUp = () => (store.count().onsuccess = holdUp);
    holdUp();
  });
  await playAnyPair(player);
  const digits = await playAnyPair(player);
  await page.close();
  const reopened = await newTab();
  await reopened.expectDigits(digits);
  await reopened.expectStats(20, 2, 20);
});

test('a killed browser loses at most the last move, and leaves a sound save', async ({
  site,
}, testInfo) => {
  const launch = async () => {
    const options = { executablePath: findQuickChromium(), serviceWorkers: 'block' };
    const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), options);
    return new Player(await context.newPage(), site.url);
  };
  const before = await launch();
  await before.arrive();
  const session = await before.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await playAnyPair(before);
  await playAnyPair(before);
  await database(before.page.context(), site);
  await playAnyPair(before);
  const closed = before.page.context().waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const after = await launch();
  await after.open();
  await expect(after.page.locator('.stats')).toContainText(/Moves\s+[23]/);
  await expect(after.alert).toBeHidden();
  await after.page.context().close();
});

/** Runs in the page, and breaks IndexedDB until `window.healed` is set. */
function breakStorage(fault) {
  const patch = (target, method, broken) => {
    const real = target.prototype[method];
    target.prototype[method] = function (...args) {
      return window.healed ? real.apply(this, args) : broken(this, () => real.apply(this, args));
    };
  };
  const refuse = (name) => () => {
    throw new DOMException('', name);
  };
  const real = indexedDB;
  ({
    missing: () =>
      Object.defineProperty(window, 'indexedDB', { get: () => (window.healed ? real : undefined) }),
    hanging: () => patch(IDBFactory, 'open', () => ({})),
    'over quota': () => patch(IDBObjectStore, 'add', refuse('QuotaExceededError')),
    aborting: () => patch(IDBTransaction, 'commit', (transaction) => transaction.abort()),
    closed: () => patch(IDBDatabase, 'transaction', (connection, go) => (connection.close(), go())),
  })[fault]();
}

for (const fault of ['missing', 'hanging', 'over quota', 'aborting', 'closed']) {
  test(`with IndexedDB ${fault}, the game plays, says so, and saves when it can`, async ({
    player,
    page,
    newTab,
  }) => {
    await page.addInitScript(breakStorage, fault);
    await player.arrive();
    const digits = await playAnyPair(player);
    await expect(player.alert).toContainText(NOT_SAVED);
    await page.evaluate(() => (window.healed = true));
    await expect(player.alert).toBeHidden();
    const tab = await newTab();
    await tab.expectDigits(digits);
    await tab.expectStats(10, 1, 10);
  });
}

/** The records, as a backup from this tab has them. */
async function recordsOf(player) {
  const backup = JSON.parse(await player.exportBackup());
  backup.attempts.sort((a, b) => a.at - b.at);
  return backup;
}

for (const [fault, recover] of [
  ['hanging', (player) => player.page.evaluate(() => (window.healed = true))],
  ['aborting', (player) => player.page.close()],
]) {
  test(
    `with IndexedDB ${fault}, attempts, a chain and friends’ challenges join those that were stored, once each`,
    { tag: '@thorough' },
    async ({ player, page, context, site, newTab }) => {
      await database(context, site, [...VERSION_7, FRIENDS]);
      const first = await newTab('#mode=classic');
      await first.press('Play');
      const before = await recordsOf(first);
      await first.page.close();

      await page.addInitScript(breakStorage, fault);
      await player.open('#mode=survival&seed=heron2&by=Ann&beat=50');
      if (fault === 'hanging') await player.press('Play');
      await survive(player, 1);
      await expect(player.alert).toContainText(NOT_SAVED);
      await player.press('Close');
      await player.paste(`Beat this: ${site.url}#mode=daily&date=2026-01-02&by=Bo&beat=0t2`);
      await expect(page.getByText('To beat')).toContainText('Bo');
      const model = new Model('classic', await player.digits());
      const line = findWinByPlaying(model, seededRandom('win'));
      for (const pair of line) model.remove(...pair);
      await player.playMoves(line);
      await player.press('Close');
      await player.settled();
      await player.follow('#mode=ladder');
      await expect(player.stats).toContainText('Rating');
      await solve(player);
      await goOn(player);
      await miss(player);
      await recover(player);
      if (!page.isClosed()) await expect(player.alert).toBeHidden();

      const after = await recordsOf(await newTab('#mode=classic'));
      const added = [true, false].map((solved) => expect.objectContaining({ solved }));
      expect(after.attempts).toEqual([...before.attempts, ...added]);
      // How far the run got is kept beside its ending.
      const runs = [false, true].map((isOver) =>
        expect.objectContaining({ mode: 'survival', score: 1, reached: 4, helped: false, isOver }),
      );
      expect(new Set(after.runs)).toEqual(new Set([...before.runs, ...runs]));
      expect(after.best).toEqual({ ...before.best, daily: 420 });
      const chain = Math.max(...model.chains);
      expect(after.results).toMatchObject([{ id: 'daily/2026-01-02', left: 0, chain }]);
      expect(after.friends).toMatchObject([
        OLD_DUEL,
        { friend: 'Ann', theirs: { value: 50 }, mine: { value: 1 } },
        { friend: 'Bo', theirs: { tries: 2 }, mine: { tries: 1, chain } },
      ]);
    },
  );
}

test('damaged attempts, runs and friends are set aside, and Ladder and Survival play on', async ({
  player,
  context,
  site,
}) => {
  const damaged = ['attempts/0', 'friends', 'runs/0'].map((name) => ({
    key: [name, 1],
    data: { version: 7, value: [{ id: 7 }] },
  }));
  await database(context, site, damaged);
  await player.arrive('#mode=ladder');
  await expect(player.alert).toContainText('was damaged');
  await solve(player);
  await player.paste('#mode=survival&seed=otter7&by=Ann&beat=3');
  await expect(player.stats).toContainText('Lives');
  await solve(player);
  expect(await recordsOf(player)).toMatchObject({
    attempts: [{ solved: true }],
    runs: [{ score: 1 }],
    friends: [{ friend: 'Ann' }],
  });
  const aside = (await database(context, site)).filter(({ key }) => /^set-aside/.test(key));
  expect(aside.map(({ data }) => data)).toEqual(damaged.map(({ data }) => data));
});

test('a save that is slow to arrive is not overwritten by the deal that stood in', async ({
  player,
  page,
  context,
  site,
}) => {
  await database(context, site, VERSION_1);
  await page.addInitScript(breakStorage, 'hanging');
  await player.arrive();
  const standIn = await playAnyPair(player);
  await page.evaluate(() => (window.healed = true));
  await player.expectStats(20, 2, 420);
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await player.press('Bring back last game');
  await player.expectDigits(standIn);
});

for (const [damage, data] of [
  ['nonsense', 'nonsense'],
  ['an illegal move', JSON.parse(JSON.stringify(VERSION_1[3].data).replace('[5,6]', '[0,83]'))],
]) {
  test(`a save holding ${damage} is set aside, and the rest is untouched`, async ({
    player,
    context,
    site,
  }) => {
    await database(context, site, [...VERSION_1, { key: ['game/classic', 3], data }]);
    await player.open();
    await expect(player.alert).toContainText('saved Classic game was damaged');
    await player.expectStats(0, 0, 420);
    const stored = await database(context, site);
    expect(stored.find(({ key }) => String(key).startsWith('set-aside/game/classic')).data).toEqual(
      data,
    );
    expect(stored).toEqual(
      expect.arrayContaining(VERSION_1.filter(({ key }) => key[0] !== 'game/classic')),
    );
    await player.reload();
    await expect(player.alert).toBeHidden();
  });
}

test('a record from a newer format is never overwritten', async ({ player, context, site }) => {
  const newer = { key: ['game/classic', 9], data: { version: 99, anything: true } };
  await database(context, site, [newer]);
  await player.arrive();
  await playAnyPair(player);
  await player.press('Restart');
  await expect(player.alert).toContainText('newer version');
  const stored = await database(context, site);
  expect(stored.filter(({ key }) => key[0] === 'game/classic')).toEqual([newer]);
});

test('a second tab follows the first', async ({ player, newTab }) => {
  await player.arrive();
  const other = await newTab();
  await other.expectDigits(await playAnyPair(player));
  await player.expectDigits(await playAnyPair(other));
  await player.expectStats(20, 2, 20);
});

for (const movesAhead of [1, 3]) {
  test(`a frozen tab, ${movesAhead} behind, never overwrites the newer game`, async ({
    player,
    page,
    newTab,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
    );
    await player.arrive();
    const other = await newTab();
    let newer;
    for (let move = 0; move < movesAhead; move++) newer = await playAnyPair(other);
    await other.reload();
    await player.button('Restart').dispatchEvent('click');
    await player.expectDigits(newer);

    newer = await playAnyPair(other);
    await other.reload();
    await player.setHidden(false);
    await player.expectDigits(newer);

    newer = await playAnyPair(other);
    await page.close({ runBeforeUnload: true });
    await other.reload();
    await other.expectDigits(newer);
    await other.expectStats((movesAhead + 2) * 10, movesAhead + 2, (movesAhead + 2) * 10);
  });
}

test('while writes keep failing, the Reload on offer keeps every move', async ({
  player,
  page,
}) => {
  await player.arrive();
  await playAnyPair(player);
  await page.addInitScript(breakStorage, 'aborting');
  await player.reload();
  await playAnyPair(player);
  await expect(player.alert).toContainText('A reload may help');
  const digits = await playAnyPair(player);
  await Promise.all([page.waitForEvent('load'), player.press('Reload')]);
  await player.expectDigits(digits);
});

test('two tabs that cannot save both keep their moves through a reload', async ({
  player,
  page,
  newTab,
}) => {
  await player.arrive('#mode=ten&board=55-55-55');
  const other = await newTab('#mode=ten&board=55-55-55');
  for (const [tab, pair] of [
    [player, [0, 1]],
    [other, [4, 5]],
  ]) {
    await tab.page.evaluate(breakStorage, 'aborting');
    await tab.pick(...pair);
    await expect(tab.alert).toContainText(NOT_SAVED);
  }
  await other.page.close();
  await page.reload();
  await player.ready();
  const inPlay = String(await player.digits());
  await player.press('Bring back last game');
  await expect
    .poll(async () => [inPlay, String(await player.digits())].sort())
    .toEqual(['0,0,5,5,5,5', '5,5,5,5,0,0']);
});
