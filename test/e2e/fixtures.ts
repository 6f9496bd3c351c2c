import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { listen, serveFolder } from '../../scripts/server.js';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { Player } from './player.ts';

const SUB_PATH = '/some/sub-path';

/** Serves a build from a sub-path. A test can swap `folder`, refuse requests, or answer them itself. */
export async function host(folder = 'dist') {
  const site = { folder, refuses: () => false, answers: () => false };
  const { url, stop } = await listen((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    if (site.refuses(request.url)) return response.destroy();
    if (site.answers(request, response)) return;
    request.url = request.url.slice(SUB_PATH.length);
    serveFolder(site.folder)(request, response);
  });
  return Object.assign(site, { url: new URL(`${SUB_PATH}/`, url).href, stop });
}

/** Every test also fails on a page error, a breach of the security policy, or a foreign request. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    await site.stop();
  },
  // Music is most of what a page costs, so only the tests that are about it have it.
  withAudio: [false, { option: true }],
  player: async ({ context, page, site, withAudio }, use) => {
    if (!withAudio) await context.addInitScript(() => (window.AudioContext = undefined));
    const problems = [];
    context.on('weberror', (error) => problems.push(String(error.error())));
    context.on('console', (message) => {
      if (/Content.Security.Policy/.test(message.text())) problems.push(message.text());
    });
    context.on('request', (request) => {
      if (!request.url().includes(site.url.slice(0, -SUB_PATH.length)))
        problems.push(request.url());
    });
    await use(new Player(page, site.url));
    expect(problems).toEqual([]);
  },
  /** Someone else's browser, with storage of its own. */
  friend: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await context.addInitScript(() => (window.AudioContext = undefined));
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    await use(new Player(await context.newPage(), site.url));
    await context.close();
    expect(errors).toEqual([]);
  },
  newTab: async ({ context, site }, use) => {
    await use(async (fragment) => {
      const tab = new Player(await context.newPage(), site.url);
      await tab.open(fragment);
      return tab;
    });
  },
});

export { expect };

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Plays the first legal pair of a Classic board, if it has one, and gives the digits that follow. */
export async function playAnyPair(player) {
  const board = { columns: 7, cells: await player.digits() };
  const [pair] = legalPairs(classic, board);
  if (!pair) return undefined;
  await player.pick(...pair);
  return classic.remove({ board }, pair).position.board.cells;
}

/** Reads all of the database after putting `entries` in it, from a page where the app is not running. */
export async function database(context, site, entries = []) {
  const page = await context.newPage();
  await page.goto(`${site.url}third-party-notices.txt`);
  const all = await page.evaluate(async (toPut) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('number-match');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    const store = (await done(opening)).transaction('records', 'readwrite').objectStore('records');
    for (const { key, data } of toPut) store.put(data, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    return keys.map((key, index) => ({ key, data: values[index] }));
  }, entries);
  await page.close();
  return all;
}
