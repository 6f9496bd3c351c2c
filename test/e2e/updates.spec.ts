import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { laterBuild } from './later-build.ts';

test.use({ serviceWorkers: 'allow' });

async function install(player) {
  await player.arrive();
  await expect(player.status).toContainText('Ready to play offline');
}

/** Looks for an update, and gives the state that its install ends in. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === 'installing')
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
}

const pressUpdate = (player) =>
  Promise.all([player.page.waitForEvent('load'), player.press('Update')]);

async function expectWholeOffline(player, site, version) {
  await site.stop();
  await player.open();
  await expect(player.page.locator('html')).toHaveAttribute('data-version', version);
  const missing = await player.page.evaluate(
    async (names) => {
      // Past the browser's own cache, which would hide a gap in ours.
      const look = (name) => fetch(`assets/${name}`, { cache: 'no-store' }).catch(() => name);
      return (await Promise.all(names.map(look))).filter((answer) => !answer.ok);
    },
    readdirSync(`${site.folder}/assets`),
  );
  expect(missing).toEqual([]);
}

test('an update that the host serves wrongly is refused, and taken once it is right', async ({
  player,
  site,
  page,
}, testInfo) => {
  await install(player);
  site.folder = laterBuild(testInfo.outputPath('b'), 'B');
  const oldPage = () => readFileSync('dist/index.html');
  const rightBytes = (url) => readFileSync(`${site.folder}/assets/${url.split('/').at(-1)}`);
  for (const [fault, path, type, body] of [
    ['a page in place of an asset', /B-index-.*css/, 'text/html', oldPage],
    ['the wrong type', /B-index-.*css/, 'text/plain', rightBytes],
    ['the old page', /index\.html/, 'text/html', oldPage],
  ]) {
    const headers = { 'Content-Type': type, 'Cache-Control': 'max-age=31536000, immutable' };
    site.answers = ({ url }, response) =>
      path.test(url) && response.writeHead(200, headers).end(body(url));
    expect(await tryUpdate(page), fault).toBe('redundant');
  }
  site.answers = () => false;
  await player.setHidden(false);
  await pressUpdate(player);
  await expectWholeOffline(player, site, 'B');
});

test(
  'accepting one update spares the next that is downloading, and a launch tidies up',
  { tag: '@thorough' },
  async ({ player, site, page, context }, testInfo) => {
    const cached = () =>
      player.page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map(({ url }) => url);
      });
    await install(player);
    const { length } = await cached();
    site.folder = laterBuild(testInfo.outputPath('b'), 'B');
    await tryUpdate(page);

    site.folder = laterBuild(testInfo.outputPath('c'), 'C');
    const held = new Promise((resolve) => {
      site.answers = ({ url }, response) => url.endsWith('index.html') && (resolve(response), true);
    });
    await player.setHidden(false);
    const response = await held;
    await pressUpdate(player);
    await expect(page.locator('html')).toHaveAttribute('data-version', 'B');
    // Nothing that was fetched before can be fetched again.
    site.refuses = (url) => /\.(js|css)$/.test(url);
    response.writeHead(200, { 'Content-Type': 'text/html' });
    response.end(readFileSync(`${site.folder}/index.html`));
    await pressUpdate(player);

    await page.close();
    player.use(await context.newPage());
    await expectWholeOffline(player, site, 'C');
    await expect.poll(cached).toHaveLength(length);
  },
);
