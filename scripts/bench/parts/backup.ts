import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { ms, report, whole } from '../figures.ts';
import type { Lab } from '../lab.ts';
import { backupOf, SAVED_GAME } from '../records.ts';

/** Runs in the page. It answers only after the writes that are already under way. */
async function countRecords(): Promise<number> {
  const opening = indexedDB.open('number-match');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const counting = opening.result.transaction('records').objectStore('records').count();
  await new Promise((resolve) => counting.addEventListener('success', resolve));
  opening.result.close();
  return counting.result;
}

async function timeImport(page: Page, saves: number): Promise<number> {
  await page.evaluate(() => probe.press('Settings', () => probe.button('Import backup')));
  // The clock starts in the page, as handing a large file over is Playwright's cost.
  const chosen = await page.evaluateHandle(() => ({
    at: new Promise<number>((resolve) =>
      addEventListener('change', () => resolve(Date.now()), { capture: true }),
    ),
  }));
  const file = { name: 'backup.json', mimeType: 'application/json' };
  await page.locator('[type=file]').setInputFiles({ ...file, buffer: backupOf(saves) });
  await page.evaluate(() => probe.press('Import', () => probe.says(/imported/)));
  while ((await page.evaluate(countRecords)) < saves);
  return Date.now() - (await chosen.evaluate(({ at }) => at));
}

async function timeExport(page: Page, saves: number): Promise<number> {
  await page.evaluate(() => probe.press('Settings', () => probe.button('Export backup')));
  const start = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(() => probe.press('Export backup')),
  ]);
  const time = performance.now() - start;
  const { games } = (await json(await download.createReadStream())) as { games: object };
  assert(Object.keys(games).length >= saves, 'The backup lacks some saves.');
  return time;
}

export async function benchBackup(lab: Lab): Promise<void> {
  for (const saves of [500, 5000]) {
    const phone = await lab.phoneWith(SAVED_GAME);
    for (const [name, time] of Object.entries({ Import: timeImport, Export: timeExport })) {
      const taken = await phone.withApp((page) => time(page, saves), { slowdown: 1 });
      report(`${name} of ${whole(saves)} saves, with attempts and runs`, ms(taken), 'Linear');
    }
  }
}
