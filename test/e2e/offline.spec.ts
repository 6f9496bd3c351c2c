import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browser.js';
import { expect, playAnyPair, test } from './fixtures.ts';
import { laterBuild } from './later-build.ts';

test.use({ serviceWorkers: 'allow', withAudio: true });

async function install(player) {
  await player.arrive();
  await expect(player.status).toContainText(/Pair equal numbers.*Ready to play offline/);
}

const versionOf = ({ page }) => page.locator('html').getAttribute('data-version');

test('after one visit everything works with the server stopped', async ({ player, site, page }) => {
  await install(player);
  await site.stop();
  await player.playHints(1);
  const digits = await player.digits();

  const band = page.waitForResponse(/band-/);
  await player.open('?utm_source=home');
  await player.expectDigits(digits);
  await expect(player.status).not.toContainText('Ready to play offline');
  for (const mode of ['Daily', 'Endgames', 'Ten', 'Lines', '1 to 19']) {
    await player.chooseMode(mode);
    await player.press('Hint');
    await expect(player.status).toContainText('can still be cleared');
  }
  expect((await band).ok()).toBe(true);
  await player.press('Settings');
  await page.getByRole('combobox').selectOption('日本語');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
});

test('Chromium finds the app installable, and every picture in its manifest and its card', async ({
  site,
}, testInfo) => {
  // In any other kind of context the list of errors means nothing.
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    executablePath: findChromium(),
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  const { icons, screenshots, shortcuts, launch_handler } = JSON.parse(
    (await session.send('Page.getAppManifest')).data,
  );
  expect(shortcuts.map(({ url }) => url)).toEqual([
    './#mode=classic',
    './#mode=lines',
    './#mode=daily',
  ]);
  expect(launch_handler).toEqual({ client_mode: 'navigate-existing' });
  const card = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await card('title')).toBe('Number Match');
  const preview = { src: await card('image'), sizes: '1200x630' };
  for (const { src } of [preview, ...screenshots])
    expect(readFileSync('dist/sw.js', 'utf8')).not.toContain(src);
  for (const { src, sizes } of [...icons, ...screenshots, preview]) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
});

test('an update waits to be accepted, survives breaking off, and then takes every tab', async ({
  player,
  site,
  newTab,
  page,
}, testInfo) => {
  const buildB = laterBuild(testInfo.outputPath('b'), 'B');
  await install(player);
  let classic = await playAnyPair(player);
  const other = await newTab('#mode=ten');
  await other.pick(0, 3);

  await test.step('broken off halfway, it leaves A working offline', async () => {
    Object.assign(site, { folder: buildB, refuses: (url) => url.includes('index-') });
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== 'redundant')
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    });
    site.refuses = () => true;
    await other.reload();
    expect(await versionOf(other)).toBeNull();
  });

  await test.step('coming to the front finds it, and nothing reloads', async () => {
    site.refuses = () => false;
    await page.evaluate(() => (window.sameLoad = true));
    await player.setHidden(false);
    await expect(player.status).toContainText('new version');
    await expect(other.status).toContainText('new version');
    expect(await page.evaluate(() => window.sameLoad)).toBe(true);
  });

  await test.step('a tab that cannot save stays whole, and follows once it has', async () => {
    const abortWrites = () => {
      IDBTransaction.prototype.commit = new Proxy(IDBTransaction.prototype.commit, {
        apply: (commit, transaction) =>
          localStorage.healed ? commit.call(transaction) : transaction.abort(),
      });
    };
    await page.evaluate(abortWrites);
    // Once reloaded, the other tab would find this one's move in the journal and save it.
    await other.page.addInitScript(abortWrites);
    classic = await playAnyPair(player);
    await expect(player.alert).toContainText('not being saved');
    await Promise.all([other.page.waitForEvent('load'), other.press('Update')]);
    await expect(player.status).toContainText('will finish as soon as your game is saved');
    site.refuses = () => true;
    await player.press('Settings');
    await Promise.all([page.waitForEvent('download'), player.press('Export backup')]);
    await page.getByRole('combobox').selectOption('Deutsch');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await page.getByRole('combobox').selectOption('English');
    await player.press('Close');
    await player.press('Hint');
    await expect.poll(() => player.marked('hint')).toHaveLength(2);
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(() => (localStorage.healed = 'yes')),
    ]);
  });

  await site.stop();
  await player.expectDigits(classic);
  await other.expectDigits([0, 9, 1, 0, 2, 8]);
  for (const tab of [player, other]) {
    expect(await versionOf(tab)).toBe('B');
    await tab.press('Hint');
    await expect(tab.status).toContainText('be cleared');
  }
});

test('Install shows while the browser offers it, and not once installed', async ({
  player,
  page,
}) => {
  await player.arrive();
  await player.press('Settings');
  // The line under the board has an Install button too, until the dialog has loaded and covers it.
  const button = player.dialog('Settings').getByRole('button', { name: 'Install', exact: true });
  const offer = () =>
    page.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), {
          prompt: async () => (window.prompted = true),
        }),
      ),
    );
  await offer();
  await button.click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await offer();
  await expect(button).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(button).toBeHidden();
});

test.describe('on iOS', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)', hasTouch: true });

  test('Settings explains the Share menu, until the app is installed', async ({ player, page }) => {
    await player.arrive();
    await player.press('Settings');
    await player.dialog('Settings').getByRole('button', { name: 'Install' }).click();
    await expect(player.dialog('Install')).toContainText('Add to Home Screen');
    await page.addInitScript(() => (navigator.standalone = true));
    await player.reload();
    await player.press('Settings');
    await expect(player.button('Export backup')).toBeVisible();
    await expect(player.button('Install')).toBeHidden();
  });
});
