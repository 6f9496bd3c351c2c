/** Renders the PNG icons in public/ from icon.svg. */
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { ensureChromium } from './browser.js';

/** Colours closer than this share an entry of the palette. Only smoothed edges are that close. */
const LIKENESS = 12;

const rounded = readFileSync('public/icon.svg', 'utf8');
/**
 * The system cuts its own shape out of these, so they fill the square and keep the mark well inside.
 * @param {number} scale
 */
const square = (scale) =>
  rounded
    .replace('rx="21"', '')
    .replace('id="mark"', `transform="scale(${scale})" transform-origin="48 48"`);

/**
 * Runs in the page. Gives each pixel as `red,green,blue,alpha`.
 * @param {{ svg: string, size: number }} icon
 */
async function pixelsOf({ svg, size }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(size, size).getContext('2d');
  context.drawImage(image, 0, 0, size, size);
  const { data } = context.getImageData(0, 0, size, size);
  return Array.from({ length: size * size }, (_, at) => data.subarray(at * 4, at * 4 + 4).join());
}

/**
 * The commonest colours come first, so that every flat area keeps its colour exactly.
 * @param {string[]} pixels
 */
function indexColours(pixels) {
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const palette = [];
  const entries = new Map();
  for (const [pixel] of [...counts].sort((one, other) => other[1] - one[1])) {
    const colour = pixel.split(',').map(Number);
    const gaps = palette.map((entry) => Math.hypot(...entry.map((part, at) => part - colour[at])));
    const gap = Math.min(...gaps);
    const isNew = gap > LIKENESS && palette.length < 256;
    entries.set(pixel, isNew ? palette.push(colour) - 1 : gaps.indexOf(gap));
  }
  return { palette, indices: pixels.map((pixel) => entries.get(pixel)) };
}

/**
 * Every player downloads the icons, and a PNG with a palette is far smaller than a screenshot.
 * @param {string[]} pixels
 * @param {number} size
 */
function palettePng(pixels, size) {
  const { palette, indices } = indexColours(pixels);
  const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
  const chunk = (name, bytes) => {
    const body = Buffer.from([...Buffer.from(name), ...bytes]);
    return [...word(bytes.length), ...body, ...word(crc32(body))];
  };
  // Each row starts with its filter, which is none.
  const rows = indices.flatMap((index, at) => (at % size === 0 ? [0, index] : index));
  return Buffer.from([
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', [...word(size), ...word(size), 8, 3, 0, 0, 0]),
    ...chunk(
      'PLTE',
      palette.flatMap((colour) => colour.slice(0, 3)),
    ),
    ...chunk(
      'tRNS',
      palette.map((colour) => colour[3]),
    ),
    ...chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    ...chunk('IEND', []),
  ]);
}

const browser = await chromium.launch({ executablePath: ensureChromium() });
const page = await browser.newPage();
for (const [name, size, svg] of /** @type {const} */ ([
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square(0.8)],
  ['apple-touch-icon', 180, square(0.95)],
])) {
  const pixels = await page.evaluate(pixelsOf, { svg, size });
  writeFileSync(`public/${name}.png`, palettePng(pixels, size));
}
await browser.close();
