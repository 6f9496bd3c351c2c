/** Plays, saves, reloads with the server stopped, and asks for a hint, in Firefox and in WebKit. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { listen, serveFolder } from '../server.js';
import { startFirefox } from './firefox.js';
import { until } from './until.js';
import { startWebKit } from './webkit.js';

const PICTURES = 'test-results/engines';
const LABELS = `Array.from(document.querySelectorAll('[role=gridcell]'), (cell) => cell.getAttribute('aria-label'))`;
const WATCH = `void (
  window.problems = [],
  window.notes = 0,
  AudioParam.prototype.linearRampToValueAtTime = new Proxy(AudioParam.prototype.linearRampToValueAtTime, {
    apply: (...call) => (notes++, Reflect.apply(...call)),
  }),
  addEventListener('error', (event) => problems.push(event.message)),
  addEventListener('unhandledrejection', (event) => problems.push(String(event.reason))),
  addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective))
)`;

async function play(browser, name, server) {
  const sees = (text) =>
    until(`"${text}"`, () =>
      browser.evaluate(`document.body.textContent.replace(/\\s+/g, ' ').includes('${text}')`),
    );
  const picture = async (screen) =>
    writeFileSync(`${PICTURES}/${name}-${screen}.png`, await browser.screenshot());

  async function playHint() {
    await browser.click('[aria-keyshortcuts=H]');
    await sees('can still be cleared');
    const labels = await browser.evaluate(LABELS);
    const pair = labels.flatMap((label, cell) => (label.endsWith('hint') ? [cell] : []));
    await browser.click(`.cell[value="${pair[0]}"]`);
    await until('the selection', () =>
      browser.evaluate(`!!document.querySelector('.grid .selected')`),
    );
    await picture('game');
    await browser.click(`.cell[value="${pair[1]}"]`);
  }

  await browser.open(server.url);
  await browser.evaluate(WATCH);
  await sees('Round the edge');
  await browser.click('dialog .primary');
  await sees('Ready to play offline');
  await playHint();
  await sees('Score 10');
  const board = await browser.evaluate(LABELS);
  assert.deepEqual(await browser.evaluate('problems'), []);

  await server.stop();
  await browser.reload();
  await browser.evaluate(WATCH);
  await sees('Score 10');
  assert.deepEqual(await browser.evaluate(LABELS), board);
  await playHint();
  await sees('Score 20');
  await until('the music to be scheduled', () => browser.evaluate('notes > 4'));
  await browser.click('[aria-label=Settings]');
  await sees('Relaxed play');
  await picture('settings');
  assert.deepEqual(await browser.evaluate('problems'), []);
  assert.equal(await browser.evaluate(`document.querySelectorAll('[role=alert]').length`), 0);
}

mkdirSync(PICTURES, { recursive: true });
for (const [name, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  const server = await listen(serveFolder('dist'));
  let browser;
  try {
    browser = await start();
    await play(browser, name, server);
    console.log(`ok    ${browser.version}`);
  } catch (error) {
    console.error(`FAIL  ${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    await Promise.all([browser?.stop(), server.stop()]);
  }
}
