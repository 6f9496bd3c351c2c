import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { laterBuild } from './later-build.ts';

test.use({ serviceWorkers: 'allow' });

/** What is stored before the page. */
const isPart = (url) => /\.(js|css)$/.test(url);

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The address of everything in every cache, with its revision. */
function cached(page) {
  return page.evaluate(async () => {
    const urls = [];
    for (const name of await caches.keys())
      for (const { url } of await (await caches.open(name)).keys()) urls.push(url);
    return urls.sort();
  });
}

function deleteCaches(page) {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

async function install(player) {
  await player.arrive();
  await player.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
  );
  return cached(player.page);
}

/** A copy of the build, whose page has a mark and another build's stamp. */
function markedBuild(folder) {
  cpSync('dist', folder, { recursive: true });
  const page = readFileSync('dist/index.html', 'utf8');
  writeFileSync(
    `${folder}/index.html`,
    page.replace('<html', '<html data-other').replace('build-', 'other-'),
  );
  return folder;
}

test('one online visit restores a deleted cache, and all of it works offline', async ({
  player,
  site,
  page,
}) => {
  // As Cloudflare Pages does.
  site.answers = ({ url }, response) =>
    url.endsWith('/index.html') && response.writeHead(308, { Location: './' }).end();
  const files = await install(player);
  await deleteCaches(page);
  await player.reload();
  await expect.poll(() => cached(page)).toEqual(files);

  await site.stop();
  await player.open('?utm_source=home');
  await player.playHints(1);
  const assets = readdirSync('dist/assets');
  const answered = await page.evaluate(
    // Past the browser's own cache, which would hide a gap in ours.
    (names) =>
      Promise.all(
        names.map(async (name) => (await fetch(`assets/${name}`, { cache: 'no-store' })).ok),
      ),
    assets,
  );
  expect(answered).toEqual(assets.map(() => true));
});

test(
  "another version's page is shown, but never stored as this one's",
  { tag: '@thorough' },
  async ({ player, site, page }, testInfo) => {
    const files = await install(player);
    await deleteCaches(page);
    site.folder = markedBuild(testInfo.outputPath('other'));
    await player.reload();
    await expect(page.locator('html')).toHaveAttribute('data-other');
    await expect.poll(() => cached(page)).toEqual(files.filter(isPart));

    site.folder = 'dist';
    await player.reload();
    await expect.poll(() => cached(page)).toEqual(files);
    await site.stop();
    await player.reload();
    await expect(page.locator('html')).not.toHaveAttribute('data-other');
  },
);

test(
  'a version that is only partly restored is not started',
  { tag: '@thorough' },
  async ({ player, site, page }, testInfo) => {
    const files = await install(player);
    await deleteCaches(page);
    const session = await page.context().newCDPSession(page);
    await session.send('Network.clearBrowserCache');
    site.refuses = (url) => url.includes('/ja-');
    await player.reload();
    await expect
      .poll(() => cached(page))
      .toEqual(files.filter((url) => isPart(url) && !url.includes('/ja-')));
    site.folder = laterBuild(testInfo.outputPath('b'), 'B');
    await player.reload();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'B');
  },
);

test(
  'an update that is waiting gets its files back too',
  { tag: '@thorough' },
  async ({ player, site, page }, testInfo) => {
    await install(player);
    site.folder = laterBuild(testInfo.outputPath('b'), 'B');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.button('Update')).toBeVisible();
    const ofUpdate = (await cached(page)).filter((url) => /\/B-|B$/.test(url));

    await deleteCaches(page);
    await player.reload();
    await expect.poll(() => cached(page)).toEqual(expect.arrayContaining(ofUpdate));
  },
);

test("it deletes its former caches, spares its neighbours', and is spared by them", async ({
  player,
  site,
  page,
}) => {
  const workboxCache = (path) => `workbox-precache-v2-${new URL(path, site.url)}`;
  const neighbours = [
    workboxCache('/'),
    workboxCache('below/'),
    `number-match-checked-${site.url}b/`,
  ];
  await page.goto(`${site.url}third-party-notices.txt`);
  await page.evaluate(
    async (names) => {
      for (const name of names) await caches.open(name);
    },
    [...neighbours, workboxCache('./'), `number-match-files-${site.url}`],
  );
  await install(player);
  await page.goto('about:blank');
  await player.open();
  // Workbox's cleanup deletes only names that contain "-precache-".
  await expect
    .poll(() => cacheNames(page))
    .toEqual([...neighbours, expect.not.stringContaining('-precache-')]);
});
