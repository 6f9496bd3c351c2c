/** A throttled, phone-sized Chromium, and a server for the app and for the page it is compared with. */
import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { ensureChromium, findQuickChromium } from '../browser.js';
import { listen } from '../server.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const STATIC_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
  <style>body { display: grid; grid-template-columns: repeat(7, 1fr) } .cell { height: 52px; font-size: 30px } .on { background: teal }</style>
  <body onclick="event.target.classList.toggle('on')">
  ${Array.from({ length: 84 }, (_, cell) => `<button class="cell" value="${cell}">${1 + (cell % 9)}</button>`).join('')}`;

/** Runs in the page. Times the first frames with a board and with its controls, and the frame after each click. */
const STOPWATCH = `
  window.afterFrame = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(0);
  });
  const firstFrameWith = (count, selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
    if (document.querySelectorAll(selector).length < count) return;
    observer.disconnect();
    afterFrame(() => resolve(performance.now()));
  }).observe(document, { childList: true, subtree: true }));
  window.playable = firstFrameWith(84, '.cell');
  window.controls = firstFrameWith(1, '.action');
  addEventListener('click', ({ timeStamp }) => {
    window.lastTap = new Promise((resolve) => afterFrame(() => resolve(performance.now() - timeStamp)));
  }, true);`;

export async function startPhone() {
  const zipped = new Map([['/static.html', gzipSync(STATIC_PAGE)]]);
  const server = await listen(({ url }, response) => {
    const path = url === '/' ? '/index.html' : url;
    if (!zipped.has(path) && existsSync(`dist${path}`))
      zipped.set(path, gzipSync(readFileSync(`dist${path}`)));
    if (!zipped.has(path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' })
      .end(zipped.get(path));
  });
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findQuickChromium() });

  /** Opens a path with nothing cached or stored. `prepare` may set things up first. */
  async function visit(path, { slowdown = 4, prepare = async () => {} } = {}) {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    await page.addInitScript(STOPWATCH);
    const session = await page.context().newCDPSession(page);
    await prepare(page, server.url);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.goto(server.url + path);
    return { page, session, playableAt: await page.evaluate('playable') };
  }

  return {
    visit,
    version: browser.version(),
    stop: () => Promise.all([browser.close(), server.stop()]),
  };
}
