/** A phone-sized Chromium profile with one build on it. */
import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import type { Records } from './records.ts';

const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
/** For what an app does once it is up, such as loading other screens or migrating its records. */
export const SETTLE_MS = 1500;
/** Playwright would wait for ever on a promise in the page, so a page is closed after this long. */
const PATIENCE_MS = 120_000;

export async function slowDown(session: CDPSession, rate = SLOWDOWN): Promise<void> {
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

export class Phone {
  constructor(
    readonly context: BrowserContext,
    private readonly url: string,
  ) {}

  /** Leaves the phone as a returning player's: these records stored, and the app cached and closed. */
  async install(records: Records): Promise<this> {
    const page = await this.context.newPage();
    await page.goto(`${this.url}third-party-notices.txt`);
    // As text, since Playwright is slow to pass a large object.
    await page.evaluate(putRecords, JSON.stringify(records));
    await page.goto(this.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await pause(SETTLE_MS);
    await page.close();
    return this;
  }

  /** Opens the app on a slow processor and network, and closes it after `use`. */
  async withApp<Value>(
    use: (page: Page, session: CDPSession) => Promise<Value>,
    { slowdown = SLOWDOWN, fragment = '' } = {},
  ): Promise<Value> {
    const page = await this.context.newPage();
    const session = await this.context.newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await slowDown(session, slowdown);
    setTimeout(() => page.close({ reason: 'It took too long.' }), PATIENCE_MS).unref();
    await page.goto(this.url + fragment);
    await page.evaluate(() => probe.working);
    const value = await use(page, session);
    await page.close();
    return value;
  }

  launch(fragment?: string): typeof probe.working {
    return this.withApp((page) => page.evaluate(() => probe.working), { fragment });
  }
}

/** Runs in the page. docs/storage.md describes the database. */
async function putRecords(json: string): Promise<void> {
  const opening = indexedDB.open('number-match');
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('records'));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const store = opening.result.transaction('records', 'readwrite').objectStore('records');
  for (const { name, version, value } of JSON.parse(json) as Records) {
    store.put({ version, value }, [name, version]);
  }
  await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
  opening.result.close();
}
