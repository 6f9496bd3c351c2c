import { LONG_PATIENCE_MS } from '../../src/storage/bulk.ts';
import { en } from '../english.ts';
import { database, expect, fixture, test } from './fixtures.ts';

const BACKUP = fixture('backup-v1.json');

const exported = async (player) => JSON.parse(await player.exportBackup());

/** Runs in the page: keeps the database busy until `window.isFree` is set. */
async function holdUpStorage() {
  const opening = indexedDB.open('number-match');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const store = opening.result.transaction('records', 'readwrite').objectStore('records');
  const holdUp = () => window.isFree || (store.count().onsuccess = holdUp);
  holdUp();
}

test('an import shows its changes, brings everything, and does nothing the second time', async ({
  player,
}) => {
  await player.arrive();
  await player.chooseBackup(Buffer.from(`\ufeff${BACKUP}`, 'utf16le'));
  await expect(player.dialog('Import backup').getByRole('listitem')).toHaveText([
    '4 saved games',
    '3 new or better results',
    '4 improved best scores',
    'Where you left off',
    'Settings: Sound, Music, and Theme',
  ]);
  await player.press('Import');
  await player.press('Done');
  await player.reload();
  await player.expectStats(20, 2, 420);

  const original = JSON.parse(BACKUP);
  const { games, best, results } = await exported(player);
  // The Lines board has gained a stage and a run.
  expect(games).toMatchObject(original.games);
  expect(best).toEqual(original.best);
  expect(new Set(results)).toEqual(new Set(original.results));

  await player.chooseBackup(BACKUP);
  await expect(player.dialog('Import backup')).toContainText('nothing new');
});

test('a bad file names its cause and changes nothing', async ({ player, context, site }) => {
  await player.arrive();
  const before = await database(context, site);
  for (const [content, cause] of [
    [BACKUP.slice(0, 900), 'cut off'],
    ['{"recipes":[]}', 'not a Number Match backup'],
    [BACKUP.replace('"left": 6', '"left": "six"'), 'damaged: statistics'],
    [BACKUP.replace('"8451233', '"x'), 'saved Classic game'],
  ]) {
    await player.chooseBackup(content);
    await expect(player.alert).toContainText(cause);
    await player.press('Done');
  }
  expect(await database(context, site)).toEqual(before);
});

test('an export waits for storage that is busy, and owns up to storage that fails', async ({
  player,
  page,
  context,
  site,
}) => {
  await database(context, site, JSON.parse(fixture('database-v1.json')));
  await page.clock.install();
  await player.open();
  await page.evaluate(holdUpStorage);
  const file = exported(player);
  await expect(player.dialog('Settings')).toContainText('Exporting');
  await page.clock.fastForward(1500);
  await page.evaluate('isFree = true');
  expect(Object.keys((await file).games)).toHaveLength(4);

  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(() => void (IDBObjectStore.prototype.getAll = () => null.x));
  await player.press('Settings');
  await player.press('Export backup');
  await expect(player.alert).toContainText('may lack: saved games');
  await expect(player.alert).toBeInViewport({ ratio: 0.99 });
  await expect(player.dialog('Settings')).not.toContainText('Exported');
});

test(
  'Back during an import that storage holds up still says how it ended',
  { tag: '@thorough' },
  async ({ player, page }) => {
    await page.clock.install();
    await player.arrive();
    await player.chooseBackup(BACKUP);
    await player.button('Import').waitFor();
    await page.evaluate(holdUpStorage);
    await player.press('Import');
    await expect(player.dialog('Import backup')).toContainText('Importing…');
    await page.goBack();
    await expect(player.dialog('Import backup')).toBeHidden();
    await page.clock.runFor(LONG_PATIENCE_MS);
    await expect(player.alert.filter({ hasText: en.backup.outcomes.notSaved })).toBeInViewport();
  },
);
