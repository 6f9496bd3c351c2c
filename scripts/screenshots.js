/** Takes the pictures for the manifest, the README and a link's preview card, from the built app. */
import { chromium } from '@playwright/test';
import { ensureChromium } from './browser.js';
import { listen, serveFolder } from './server.js';

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const { url, stop } = await listen(serveFolder('dist'));
const browser = await chromium.launch({ executablePath: ensureChromium() });

/**
 * Opens a fragment and plays the steps: a cell's number, a button's name, or `hint` to follow one.
 * @param {import('@playwright/test').BrowserContextOptions} options
 * @param {string} fragment
 * @param {(number | string)[]} steps
 */
async function shoot(options, fragment, steps) {
  const page = await browser.newPage({
    ...options,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.addInitScript(() => {
    let state = 19;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  await page.goto(url + fragment);
  /** @param {string} name */
  const press = (name) =>
    page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .last()
      .click();
  /** @param {number} cell */
  const pick = (cell) => page.locator(`.cell[value="${cell}"]`).click();
  for (const step of ['Play', ...steps]) {
    if (step === 'hint') {
      await press('Hint');
      await page.locator('.cell.hint').first().waitFor();
      const cells = await page
        .locator('.cell.hint')
        .evaluateAll((all) => all.map((cell) => Number(cell.getAttribute('value'))));
      for (const cell of cells) await pick(cell);
    } else await (typeof step === 'number' ? pick(step) : press(step));
  }
  if (fragment.includes('endgames')) await page.locator('.followed').first().waitFor();
  if (steps.includes('Change mode')) await page.getByRole('dialog').waitFor();
  await page.locator('nm-landscape svg').last().waitFor({ state: 'attached' });
  // The count of a chain, or a pair's points.
  await page.locator('.overlay:empty').waitFor({ state: 'attached' });
  await page.mouse.move(0, 0);
  await page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur());
  return page;
}

/** @param {number} count */
const hints = (count) => Array(count).fill('hint');
const classic = [...hints(22), 66];
const DAY = '#mode=daily&date=2026-12-19';
const phone = await (
  await shoot(PHONE, DAY, classic)
).screenshot({ path: 'public/screenshots/phone.png' });
await (await shoot(DESKTOP, DAY, classic)).screenshot({ path: 'public/screenshots/desktop.png' });

const others = [
  await shoot(PHONE, '#mode=lines&seed=otter7', ['Add,', ...hints(8)]),
  await shoot({ ...PHONE, colorScheme: 'dark' }, '#mode=endgames&board=0400600-0257352', [80, 81]),
  await shoot(PHONE, '', [...hints(3), 'Change mode']),
];
const pictures = [phone, ...(await Promise.all(others.map((page) => page.screenshot())))];
const sheet = await browser.newPage({ viewport: { width: 1720, height: 850 } });
await sheet.setContent(`<body style="margin: 0; display: flex; justify-content: space-between">
  ${pictures.map((png) => `<img width="390" style="border: 2px solid #8885; border-radius: 28px" src="data:image/png;base64,${png.toString('base64')}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });

// The card is the welcome, without its buttons.
const card = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  bypassCSP: true,
  serviceWorkers: 'block',
});
await card.goto(url);
await card.locator('nm-welcome nm-landscape svg').waitFor({ state: 'attached' });
await card.addStyleTag({
  content: `.door :is(p, button), .quiet, .tool { display: none !important } .greeting b { display: block; margin-top: 0.4em }
    dialog { width: 25rem !important; margin-right: 4vw !important; zoom: 1.35; animation: none !important }`,
});
await card.screenshot({ path: 'public/preview.png' });
await browser.close();
await stop();
