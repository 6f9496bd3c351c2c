import { LANGUAGES } from '../../src/i18n/languages.ts';
import { misfits } from './fit/misfits.ts';
import { walk, WALKS } from './fit/scenes.ts';
import { expect, test } from './fixtures.ts';

const ALL = Object.keys(LANGUAGES);
const { SCREENSHOTS, THOROUGH } = process.env;

/** Width, height, text size and languages. English comes last. */
const QUICK_VIEWS = [
  [320, 568, 16, ['de', 'ru', 'ja', 'ar']],
  [568, 320, 16, ['de']],
  [320, 568, 32, ['ru']],
  [390, 844, 16, ['en']],
];
const ALL_VIEWS = [
  [320, 568, 16, ALL],
  [568, 320, 16, ALL],
  [320, 568, 32, ALL],
  [568, 320, 32, ['de', 'ru', 'pt']],
  [412, 420, 16, ['de', 'ja']],
  [667, 375, 16, ['ru']],
  [768, 1024, 16, ['fr']],
  [1280, 720, 16, ['de']],
  [1280, 720, 32, ['ar']],
  [390, 844, 16, ['en']],
];
const VIEWS = THOROUGH ? ALL_VIEWS : QUICK_VIEWS;

/** Runs in the page. The app follows the browser's language, with no reload. */
async function inspect(languages) {
  // The board makes room for an ending once that has been measured, which can take several frames.
  async function roomMade() {
    const layout = () =>
      JSON.stringify(
        ['dialog', '.well', '.cell'].map((part) =>
          document.querySelector(part)?.getBoundingClientRect(),
        ),
      );
    for (let before; before !== layout();) {
      before = layout();
      await new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
    }
  }

  const [found, boards, wordings] = [[], {}, new Set()];
  for (const language of languages) {
    Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
    dispatchEvent(new Event('languagechange'));
    do await scheduler.postTask(() => {});
    while (!document.documentElement.lang.startsWith(language));
    if (document.querySelector('main.ending')) await roomMade();
    found.push(...window.misfits().map((fault) => `${language}: ${fault}`));
    const cells = document.querySelectorAll('.screen:not([hidden]) .grid .cell');
    const { x, y, width } = cells[cells.length - 1].getBoundingClientRect();
    boards[language] = [x, y, width].map(Math.round).join();
    wordings.add((document.querySelector('dialog') ?? document.body).textContent);
  }
  if (wordings.size < languages.length) found.push('two languages read the same');
  return { found, boards };
}

for (const name of Object.keys(WALKS)) {
  test(`${name}: nothing overlaps, is cut off, is too small or moves the board`, async ({
    player,
    page,
    context,
  }) => {
    test.slow(!!SCREENSHOTS);
    await context.addInitScript(`window.misfits = ${misfits}`);
    const browser = await context.newCDPSession(page);
    const found = [];
    const lastBoards = new Map();
    await walk(name, player, async (scene, keepsBoard) => {
      await page.evaluate(
        async () => void (await Promise.all([...document.fonts].map((font) => font.load()))),
      );
      for (const [width, height, standard, languages] of VIEWS) {
        const size = `${width}x${height} ${standard}px`;
        const view = `${scene} ${size}`;
        await page.setViewportSize({ width, height });
        await browser.send('Page.setFontSizes', { fontSizes: { standard } });
        for (const batch of SCREENSHOTS ? languages.map((each) => [each]) : [languages]) {
          const seen = await page.evaluate(inspect, batch);
          found.push(...seen.found.map((each) => `${view} ${each}`));
          for (const [language, board] of Object.entries(seen.boards)) {
            const before = lastBoards.get(size + language);
            // Large text wraps anew with every word, on a page that scrolls anyway.
            if (keepsBoard && standard === 16 && board !== before)
              found.push(`${view} ${language}: the board moved from ${before} to ${board}`);
            lastBoards.set(size + language, board);
          }
          if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${view} ${batch}.png` });
        }
      }
    });
    expect(found).toEqual([]);
  });
}

/** Whether the middle of an element's bottom edge has anything drawn on it that its side lacks. */
async function pointsDown(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const bottom = Math.min(y + height, page.viewportSize().height);
  const shoot = (left) =>
    page.screenshot({ clip: { x: left, y: bottom - 12, width: 8, height: 6 } });
  return !(await shoot(x + width / 2 - 4)).equals(await shoot(x + width / 2 + 40));
}

test('a dialog shows that it has more below, until its end is reached', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.arrive();
  for (const open of [() => player.press('Settings'), () => player.openModes()]) {
    await open();
    expect(await pointsDown(page, 'dialog')).toBe(true);
    await page.locator('dialog').evaluate((dialog) => dialog.scrollBy(0, 9999));
    expect(await pointsDown(page, 'dialog')).toBe(false);
    await player.press('Close');
  }
});

test('on a desktop, an alert stands over the landscape', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.arrive();
  await page.evaluate(() => (location.hash = '#mode=chess'));
  // A click is refused while anything covers its button.
  await player.button('Dismiss').click();
  await expect(player.alert).toBeHidden();
});

test('on a desktop, home’s pictures have their subject in the middle', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.arrive();
  await player.openModes();
  const middleOf = async (selector) => {
    const { x, width } = await page.locator(selector).first().boundingBox();
    return x + width / 2;
  };
  expect(await middleOf('.entry svg')).toBeCloseTo(await middleOf('.entry'), 0);
});

test('beside its ending, a lost board stays where it was', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.arrive('#board=1000000-2000000-3000000-4000055');
  const before = await player.cells.nth(77).boundingBox();
  await player.pick(82, 83);
  await expect(player.dialog('Out of moves')).toBeVisible();
  expect(await player.cells.nth(77).boundingBox()).toEqual(before);
});

test('on its side, a phone keeps the game clear of its notch and home indicator', async ({
  player,
  page,
  context,
}) => {
  const [width, height, side, bottom] = [812, 375, 44, 21];
  await page.setViewportSize({ width, height });
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: side, right: side, bottom },
  });
  await player.arrive();
  for (const part of ['.well', '.controls']) {
    const box = await page.locator(part).boundingBox();
    expect(box.x, part).toBeGreaterThanOrEqual(side);
    expect(box.x + box.width, part).toBeLessThanOrEqual(width - side);
    expect(box.y + box.height, part).toBeLessThanOrEqual(height - bottom);
  }
});

test('in forced colours, the waiting Daily and today can be seen', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.arrive();
  const paper = await page
    .locator('html')
    .evaluate((root) => getComputedStyle(root).backgroundColor);
  await expect(page.locator('.waiting')).not.toHaveCSS('background-color', paper);
  await player.openModes();
  await player.press('Calendar: Daily');
  await expect(page.locator('.calendar [aria-current=true]')).toHaveCSS('outline-style', 'solid');
});
