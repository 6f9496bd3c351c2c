import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/i18n/catalogues/en.ts';
import { expect, test } from './fixtures.ts';
import { laterBuild } from './later-build.ts';

test.use({ serviceWorkers: 'allow' });

async function expectState(player, state) {
  await player.press('Settings');
  await expect(player.dialog('Settings')).toContainText(catalogue.offline[state]);
  await player.press('Close');
}

const cached = ({ page }) =>
  page.evaluate(async () => {
    const urls = [];
    for (const name of await caches.keys())
      for (const { url } of await (await caches.open(name)).keys()) urls.push(url);
    return urls.sort();
  });

/** Gives the warning that the page writes to its console after `act`, by default coming to the front. */
async function nextWarning(player, act = () => player.setHidden(false)) {
  const warning = player.page.waitForEvent('console', (line) => /offline play/.test(line.text()));
  await act();
  return (await warning).text();
}

const send = (response, type, body) => response.writeHead(200, { 'Content-Type': type }).end(body);

const breakOff = (response) =>
  response
    .writeHead(200, { 'Content-Type': 'text/javascript' })
    .write('//', () => response.destroy());

// The friend's browser, as the policy rightly reports the host's script, which fails any other test.
test('a host that alters the page and the icons still gives offline play, and updates', async ({
  friend,
  site,
}, testInfo) => {
  const built = (file) => readFileSync(`${site.folder}/${file}`);
  site.answers = ({ url }, response) => {
    if (/\.(webmanifest|woff2)$/.test(url)) return response.writeHead(404).end();
    if (url.endsWith('.png')) return send(response, 'image/png', built('icon-192.png'));
    if (!/\/(index\.html)?$/.test(url)) return false;
    const minified = String(built('index.html')).replace(/<!--.*?-->|\n */g, '');
    return send(response, 'text/html', `${minified}<!-- Hosted --><script>void 0</script>`);
  };
  await friend.arrive();
  await expectState(friend, 'ready');

  site.folder = laterBuild(testInfo.outputPath('b'), 'B');
  await friend.setHidden(false);
  await Promise.all([friend.page.waitForEvent('load'), friend.press('Update')]);
  await site.stop();
  await friend.reload();
  await expect(friend.page.locator('html')).toHaveAttribute('data-version', 'B');
  await friend.playHints(1);
  await expectState(friend, 'ready');
});

test(
  'the page knows why it is not ready, names the file, and tries again',
  { tag: '@thorough' },
  async ({ player, site, page }) => {
    const answer = (path, how) =>
      (site.answers = ({ url }, response) => url.includes(path) && (how(response), true));
    const held = new Promise((resolve) => answer('/ja-', resolve));
    await player.arrive();
    const response = await held;
    await expectState(player, 'downloading');
    answer('/ja-', (each) => each.destroy());
    await nextWarning(player, () => response.destroy());
    await expectState(player, 'noConnection');

    for (const [path, how, state, warning] of [
      ['/ja-', (each) => send(each, 'text/javascript', '0'), 'wrongFiles', /ja-.*\.js differs/],
      ['/sw.js', (each) => each.destroy(), 'noConnection', /sw\.js/],
      ['/sw.js', (each) => each.writeHead(404).end(), 'wrongFiles', /sw\.js.*404/],
      ['/sw.js', breakOff, 'noConnection', /sw\.js/],
      ['/sw.js', (each) => send(each, 'text/javascript', '<p>'), 'wrongFiles', /evaluation/],
    ]) {
      answer(path, how);
      expect(await nextWarning(player)).toMatch(warning);
      await expectState(player, state);
    }
    await expect(player.status).not.toContainText('Ready to play offline');

    site.answers = () => false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(player.status).toContainText('Ready to play offline');

    await test.step('files that are deleted leave it unready until they are back', async () => {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await page.evaluate(async () => caches.delete((await caches.keys())[0]));
      site.refuses = () => true;
      await player.setHidden(false);
      await expectState(player, 'noConnection');
      site.refuses = () => false;
      await player.setHidden(false);
      await expectState(player, 'ready');
    });

    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await player.reload();
    await expectState(player, 'unsupported');
  },
);

test('with no room nothing is downloaded or left behind, and an installed version stays', async ({
  player,
  site,
  page,
  context,
}, testInfo) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  const usage = async () => (await session.send('Storage.getUsageAndQuota', { origin })).usage;
  // Only the service worker asks for Japanese.
  let downloads = 0;
  site.answers = ({ url }) => void (downloads += /\bja-/.test(url));

  await setQuota(600_000);
  await player.arrive();
  await expectState(player, 'noRoom');
  await nextWarning(player);
  await expectState(player, 'noRoom');
  expect([downloads, await cached(player)]).toEqual([0, []]);

  await setQuota(undefined);
  await player.setHidden(false);
  await expectState(player, 'ready');
  const files = await cached(player);

  await test.step('the room runs out halfway through an update', async () => {
    const tight = (await usage()) + 1000;
    const held = new Promise((resolve) => {
      site.answers = ({ url }, response) =>
        url.includes('B-bank-') && (resolve({ url, response }), true);
    });
    site.folder = laterBuild(testInfo.outputPath('b'), 'B');
    const warning = nextWarning(player);
    const { url, response } = await held;
    await expect.poll(async () => (await cached(player)).length).toBeGreaterThan(files.length);
    await setQuota(tight);
    send(
      response,
      'text/javascript',
      readFileSync(`${site.folder}/assets/${url.split('/').at(-1)}`),
    );
    expect(await warning).toContain('Quota');
    expect(await cached(player)).toEqual(files);
    await expectState(player, 'ready');
  });
});
