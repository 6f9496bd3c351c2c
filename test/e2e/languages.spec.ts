import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { expect, playAnyPair, test } from './fixtures.ts';

const MOST_GZIPPED_BYTES = 100_000;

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

    test('the first load clears a board', async ({ player, page, site }) => {
      const { catalogue } = await import(`../../src/i18n/catalogues/${language}.ts`);
      const files = firstLoad(language);
      site.refuses = (url) => !url.endsWith('/') && !files.some((file) => url.endsWith(file));
      await player.open('#mode=classic&board=0000055');
      await player.button(catalogue.play).dispatchEvent('click');
      await player.pick(82, 83);
      await expect(player.status).toContainText(catalogue.notices.won);
      await expect(page).toHaveTitle(catalogue.page.title);
    });
  });
}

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
