/** Stand-ins for browsers and phones, each behaving as its documentation or bug report says. */
import { expect, playAnyPair, test } from './fixtures.ts';

test('a page translator leaves the digits and the score alone', async ({ player, page }) => {
  await player.arrive();
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all.filter(({ parentElement }) => parentElement.translate))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  const digits = await playAnyPair(player);
  await expect(player.cells).toHaveText(digits.map((digit) => String(digit || '')));
  await player.expectStats(10, 1, 10);
});

test('a malformed language tag breaks nothing', async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'language', { value: 'en-US@posix' });
    Object.defineProperty(navigator, 'languages', { value: ['en-US@posix'] });
  });
  await player.arrive('#mode=daily&date=2026-01-02');
  await player.playHints(1);
  await player.openModes();
  await player.press('Calendar: Daily');
  await expect(player.dialog('Daily')).toBeVisible();
});

test('automatic dark mode leaves the Light theme light', async ({ player, page }) => {
  await player.arrive();
  await player.press('Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  // Or the landscape could arrive between the two pictures.
  await page.getByRole('switch', { name: /^Plain board/ }).check();
  await player.press('Close');
  await expect(player.dialog('Settings')).toBeHidden();
  const tile = () => player.cells.nth(3).screenshot();
  const before = await tile();
  const session = await page.context().newCDPSession(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await tile()).equals(before)).toBe(true);
});

test('persistent storage is asked for once there is something to lose, and not again', async ({
  player,
  page,
}) => {
  await page.addInitScript(
    () =>
      (navigator.storage.persist = async () =>
        (sessionStorage.asked = `${sessionStorage.asked ?? ''}x`)),
  );
  const asked = () => page.evaluate('sessionStorage.asked');
  await player.arrive();
  await playAnyPair(player);
  expect(await asked()).toBeUndefined();
  await player.playHints(2);
  await player.reload();
  await player.playHints(1);
  expect(await asked()).toBe('x');
});

test.describe('Firefox for Android', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0',
    hasTouch: true,
  });

  test('has no Vibration, and is told how to install', async ({ player }) => {
    await player.arrive();
    await player.press('Settings');
    await expect(player.dialog('Settings')).toContainText('To install');
    await expect(player.dialog('Settings')).not.toContainText('Vibration');
  });
});

test.describe('an installed iOS app', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)', hasTouch: true });

  test('exports through the share sheet, and says so only if that went through', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      const refusals = ['NotAllowedError', undefined, 'AbortError'];
      navigator.share = async ({ files: [file] }) => {
        const refusal = refusals.shift();
        window.sheetsLeft = refusals.length;
        if (refusal) throw new DOMException('', refusal);
        window.shared = await file.text();
      };
    });
    await player.arrive();
    await player.press('Settings');
    const settings = player.dialog('Settings');
    await player.press('Export backup');
    await expect(settings).toContainText('Press the button again');
    await player.press('Export backup');
    await expect(settings).toContainText('Exported as');
    expect(Object.keys(JSON.parse(await page.evaluate('shared')).games)).toEqual(['classic']);
    await player.press('Export backup');
    await page.waitForFunction(() => window.sheetsLeft === 0);
    await expect(settings).not.toContainText(/Exported|Exporting/);
  });
});
