/** Renders the PNG icons in public/ from icon.svg. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { ensureChromium } from './browser.js';

const rounded = readFileSync('public/icon.svg', 'utf8');
/**
 * The system cuts its own shape out of these, so they fill the square and keep the mark well inside.
 * @param {number} scale
 */
const square = (scale) =>
  rounded
    .replace('rx="21"', '')
    .replace('id="mark"', `transform="scale(${scale})" transform-origin="48 48"`);

const browser = await chromium.launch({ executablePath: ensureChromium() });
for (const [name, size, svg] of /** @type {const} */ ([
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square(0.8)],
  ['apple-touch-icon', 180, square(0.95)],
])) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
