import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { expect, playAnyPair, test } from './fixtures.ts';
import { tour } from './tour.ts';

const MOST_GZIPPED_BYTES = 100_000;

/** Runs in the page: whatever is cut off, runs off the screen, or lies over a number. */
function clipped() {
  const scope = document.querySelector('dialog') ?? document.querySelector('.screen:not([hidden])');
  const parts = [
    ...scope.querySelectorAll('button:not(.cell), p, h2, h3, dt, li, label, summary, .notice'),
  ];
  const coversNumber = (part) =>
    [...scope.querySelectorAll('.grid .full')].some((cell) => {
      const [own, other] = [part.getBoundingClientRect(), cell.getBoundingClientRect()];
      return own.top < other.bottom - 1 && own.bottom > other.top + 1;
    });
  const faults = [document.documentElement, scope, ...parts].filter((part) => {
    if (part.closest('.unseen') || !part.clientWidth) return false;
    const { left, right } = part.getBoundingClientRect();
    const spills = part.scrollWidth > part.clientWidth + 1;
    const isTooTall = part.matches('html, .notice') && part.scrollHeight > part.clientHeight + 2;
    if (part.matches('.notice') && coversNumber(part)) return true;
    return spills || isTooTall || left < -0.5 || right > innerWidth + 0.5;
  });
  return faults.map(
    (part) => `${part.localName}.${part.className}: ${part.textContent.trim().slice(0, 30)}`,
  );
}

/** The files that the page itself names, for a reader of this language. */
function firstLoad(language) {
  const html = readFileSync('dist/index.html', 'utf8');
  const [, wording] = new RegExp(`"${language}":"(.*?)"`).exec(html);
  return ['index.html', wording, ...html.match(/assets\/index[\w.-]+/g)];
}

test('the first load is within its limit in every language', () => {
  const sizes = Object.keys(LANGUAGES).map((language) =>
    firstLoad(language).reduce(
      (sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length,
      0,
    ),
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

for (const language of Object.keys(LANGUAGES)) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('the first load plays a game to its ending', async ({ player, page, site }) => {
      const { catalogue } = await import(`../../src/i18n/catalogues/${language}.ts`);
      const files = firstLoad(language);
      site.refuses = (url) => !url.endsWith('/') && !files.some((file) => url.endsWith(file));
      await player.open('#mode=classic&board=0000055');
      await player.button(catalogue.play).dispatchEvent('click');
      await player.pick(82, 83);
      await expect(player.dialog(catalogue.ending.won)).toBeVisible();
      await expect(page).toHaveTitle(catalogue.page.title);
    });
  });
}

/** Runs in the page: changes the browser's language, and gives the words on show once the app follows. */
async function speak(language) {
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  dispatchEvent(new Event('languagechange'));
  do await new Promise(requestAnimationFrame);
  while (!document.documentElement.lang.startsWith(language));
  await document.fonts.ready;
  return (document.querySelector('dialog') ?? document.querySelector('main')).innerText;
}

test('on a small phone, no screen is clipped in any language', async ({ player, page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  // English last, as the tour finds its way by the English names.
  const languages = Object.keys(LANGUAGES).reverse();
  await tour(player, async (screen) => {
    const wordings = new Set();
    for (const language of languages) {
      wordings.add(await page.evaluate(speak, language));
      expect.soft(await page.evaluate(clipped), `${screen}, in ${language}`).toEqual([]);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${language}-${screen}.png` });
    }
    expect(wordings.size, screen).toBe(languages.length);
  });
});

test('a chosen language holds at once, with the game untouched, and no other shows first', async ({
  player,
  page,
}) => {
  await player.arrive();
  const digits = await playAnyPair(player);
  await player.press('Settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('العربية');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await player.keys('Escape');
  await expect(player.status).not.toContainText('Matched');

  await page.addInitScript(() =>
    new MutationObserver(
      () => (window.first ??= document.querySelector('.stats')?.textContent),
    ).observe(document, { childList: true, subtree: true }),
  );
  await player.reload();
  expect(await page.evaluate(() => window.first)).toMatch(/^[^a-z]+$/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await player.expectDigits(digits);

  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(page.locator('.tools'))).toBeLessThan(await left(page.locator('.mode')));
  expect(await left(player.cells.nth(0))).toBeLessThan(await left(player.cells.nth(1)));
  await player.keys('ArrowRight');
  await expect(player.cells.nth(1)).toBeFocused();
});
