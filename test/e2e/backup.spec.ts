import { readFileSync } from 'node:fs';
import { database, expect, fixture, playAnyPair, test } from './fixtures.ts';

const BACKUP = fixture('backup-v1.json');

async function choose(player, content) {
  await player.press('Settings');
  const chooser = player.page.waitForEvent('filechooser');
  await player.press('Import backup');
  await (
    await chooser
  ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

async function exported(player) {
  await player.press('Settings');
  const download = player.page.waitForEvent('download');
  await player.press('Export backup');
  const text = readFileSync(await (await download).path(), 'utf8');
  await player.press('Close');
  return JSON.parse(text);
}

test('an import shows its changes, brings everything, and does nothing the second time', async ({
  player,
}) => {
  await player.arrive();
  await choose(player, Buffer.from(`\ufeff${BACKUP}`, 'utf16le'));
  await expect(player.dialog('Import backup').getByRole('listitem')).toHaveText([
    '4 saved games',
    '3 new or better results',
    '4 improved best scores',
    'Settings: Sound, Music, and Theme',
  ]);
  await player.press('Import');
  await player.press('Done');
  await player.reload();
  await player.expectStats(20, 2, 420);

  const original = JSON.parse(BACKUP);
  const { games, best, results } = await exported(player);
  expect({ games, best }).toEqual({ games: original.games, best: original.best });
  expect(new Set(results)).toEqual(new Set(original.results));

  await choose(player, BACKUP);
  await expect(player.dialog('Import backup')).toContainText('nothing new');
});

test('an import asks before replacing a game in progress, and lowers no record', async ({
  player,
  page,
}) => {
  await player.arrive();
  const own = await playAnyPair(player);
  const modest = BACKUP.replace('"classic": 420', '"classic": 5');
  await choose(player, modest);
  await player.press('Import');
  await player.press('Done');
  await player.expectDigits(own);
  await player.expectStats(10, 1, 10);

  await choose(player, modest);
  await page
    .getByRole('switch', {
      name: /Replace Classic Here: moves 1, score 10. In the backup: moves 2, score 20/,
    })
    .check();
  await player.press('Import');
  await player.press('Done');
  await player.expectStats(20, 2, 20);
  await player.press('Bring back last game');
  await player.expectDigits(own);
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
    await choose(player, content);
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
  await page.evaluate(async () => {
    const opening = indexedDB.open('number-match');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const holdUp = () => window.isFree || (store.count().onsuccess = holdUp);
    holdUp();
  });
  const file = exported(player);
  await expect(player.dialog('Settings')).toContainText('Exporting');
  await page.clock.fastForward(1500);
  await page.evaluate('isFree = true');
  expect(Object.keys((await file).games)).toHaveLength(4);

  await page.evaluate(() => void (IDBObjectStore.prototype.getAll = () => null.x));
  await player.press('Settings');
  await player.press('Export backup');
  await expect(player.alert).toContainText('may lack: saved games');
  await expect(player.dialog('Settings')).not.toContainText('Exported');
});
