import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { pickOne } from '../../src/rules/random.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { findWinByPlaying, randomBoard } from '../../src/solver/deal.ts';
import { median, megabytes, ms, ratio, report } from './figures.ts';

const LOADS = 25;
const PAIRS = 16;
const FRAME_MS = 1000 / 60;
/** Long enough for a match to play out, as between a person's moves. */
const BETWEEN_TAPS_MS = 600;

const random = seededRandom('bench');
const press = (page, name) => page.getByRole('button', { name }).last().click();

async function boardOn(page, columns) {
  const digits = `Array.from(document.querySelectorAll('.grid .cell'), (cell) => parseInt(cell.ariaLabel) || 0)`;
  return { columns, cells: await page.evaluate(digits) };
}

/** Past the welcome, with the music playing. */
async function startPlaying(phone, path, options) {
  const { page, session } = await phone.visit(path, options);
  const nodes = new Set();
  let oscillators = 0;
  await session.send('WebAudio.enable');
  session.on('WebAudio.audioNodeCreated', ({ node }) => {
    nodes.add(node.nodeId);
    if (node.nodeType.startsWith('Oscillator')) oscillators++;
  });
  session.on('WebAudio.audioNodeWillBeDestroyed', ({ nodeId }) => nodes.delete(nodeId));
  await page.locator('.cues').waitFor({ state: 'attached' });
  await press(page, /^Play$/);
  while (oscillators < 8) await pause(200);
  return { page, session, nodes };
}

async function tap(page, cell) {
  const { x, y } = await page.evaluate(
    `document.querySelector('.cell[value="${cell}"]').getBoundingClientRect().toJSON()`,
  );
  await page.touchscreen.tap(x + 15, y + 15);
  return page.evaluate('lastTap');
}

/** Times the two taps of each of a run of matches among the first 84 cells. */
async function tapTimes(page, rules, columns, afterMatch = () => pause(BETWEEN_TAPS_MS)) {
  const selects = [];
  const matches = [];
  while (matches.length < PAIRS) {
    const pairs = legalPairs(rules, await boardOn(page, columns)).filter(([, cell]) => cell < 84);
    const [first, second] = pickOne(random, pairs);
    selects.push(await tap(page, first));
    await pause(BETWEEN_TAPS_MS / 2);
    matches.push(await tap(page, second));
    await afterMatch();
  }
  return { select: median(selects), match: median(matches), all: median([...selects, ...matches]) };
}

async function load(phone) {
  report(
    'Gzipped bytes before the board is playable',
    gzipSync(readFileSync('dist/index.html')).length,
    '24,000 at most',
  );
  const linked = `#mode=classic&board=${makeNotation(classic, randomBoard(random))}`;
  const times = { plain: [], board: [], controls: [], linked: [] };
  for (let round = 0; round < LOADS; round++) {
    for (const [name, path] of Object.entries({ plain: 'static.html', board: '', linked })) {
      const { page, playableAt } = await phone.visit(path);
      times[name].push(playableAt);
      if (name === 'board') times.controls.push(await page.evaluate('controls'));
      await page.close();
    }
  }
  const compared = (list) => ratio(median(list), median(times.plain));
  report('Cold load to a playable board', compared(times.board), '1.7x at most; aim 1.3x');
  report('… to the controls around it, and saving', compared(times.controls));
  report('… to a board from a link, with its controls', compared(times.linked));

  const hang = (page) => page.addInitScript('IDBFactory.prototype.open = () => ({})');
  const { page, playableAt } = await phone.visit('', { prepare: hang });
  report('Cold load with IndexedDB hanging', ms(playableAt), '2,000 ms at most');
  await page.close();
}

async function taps(phone) {
  const { page: plain } = await phone.visit('static.html');
  const baseline = [];
  for (let cell = 0; cell < 2 * PAIRS; cell++) {
    await pause(BETWEEN_TAPS_MS / 2);
    baseline.push(await tap(plain, cell));
  }
  await plain.close();

  const { page } = await startPlaying(phone, '');
  const gaps = [];
  // From the frame after the tap until the columns have landed.
  const watchFrames = `new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (document.querySelector('.overlay > *')) requestAnimationFrame(note);
      else resolve(times.slice(1).map((each, index) => each - times[index]));
    });
  })`;
  const ours = await tapTimes(page, classic, 7, async () =>
    gaps.push(...(await page.evaluate(watchFrames))),
  );
  await page.close();
  report(
    'Tap to next paint, median, music playing',
    ratio(ours.all, median(baseline)),
    '2.5x at most; aim 1.5x',
  );
  report('… a tap that selects', ratio(ours.select, median(baseline)));
  report('… a tap that matches', ratio(ours.match, median(baseline)));
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  report(
    'Frames dropped while columns fall',
    `${((1 - gaps.length / due) * 100).toFixed(1)}% of ${due}`,
    'under 2%',
  );

  const tall = await startPlaying(
    phone,
    `#mode=lines&board=${makeNotation(lines, randomBoard(random, 9, 1100))}`,
  );
  report(
    'A tap on 1,100 cells, against one in Classic',
    ratio((await tapTimes(tall.page, lines, 9)).all, ours.all),
    '2x at most',
  );
  await tall.page.close();
}

async function manyResults(phone) {
  const backup = JSON.parse(readFileSync('test/fixtures/backup-v1.json', 'utf8'));
  const results = Array.from({ length: 20_000 }, (_, at) => ({
    id: random().toString(36),
    mode: 'classic',
    at,
    left: (at % 9) * 2,
    assisted: false,
  }));
  const buffer = Buffer.from(JSON.stringify({ ...backup, games: {}, results }));
  const { page } = await phone.visit('');
  await press(page, /^Play$/);
  await press(page, 'Settings');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await press(page, /^Import$/);
  await page.getByText('has been imported').waitFor();
  await page.reload();
  await page.locator('.cues').waitFor({ state: 'attached' });
  await pause(2000);

  const timeUntil = (button, text) =>
    page.evaluate(`new Promise((resolve) => {
      const start = performance.now();
      document.querySelector('${button}').click();
      const look = () => document.querySelector('dialog')?.textContent.includes('${text}') ? resolve(performance.now() - start) : afterFrame(look);
      afterFrame(look);
    })`);
  report('With 20,000 results: opening the picker', ms(await timeUntil('.mode', '2,223 won')));
  report('… then Statistics', ms(await timeUntil('nm-modes .panel-foot button', '20,000')));
  await press(page, 'Close');
  report('… a tap that matches and saves, sound off', ms((await tapTimes(page, classic, 7)).match));
  await page.close();
}

async function endurance(phone) {
  const { page, session, nodes } = await startPlaying(phone, '', { slowdown: 1 });
  const readings = [];
  for (let game = 1; game <= 100; game++) {
    const line = findWinByPlaying(await boardOn(page, 7), random);
    await page.evaluate(`(async () => {
      for (const pair of ${JSON.stringify(line)}) {
        for (const cell of pair) document.querySelector('.cell[value="' + cell + '"]').click();
        await new Promise(requestAnimationFrame);
      }
      document.querySelector('nm-end .primary').click();
    })()`);
    if (![10, 50, 100].includes(game)) continue;
    // Let the last notes end, so that only what has leaked remains.
    await pause(4000);
    for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
    readings.push({
      heap: (await session.send('Runtime.getHeapUsage')).usedSize,
      nodes: nodes.size,
    });
  }
  report(
    'Heap after 10, 50 and 100 games',
    readings.map(({ heap }) => megabytes(heap)).join(', '),
    'flat',
  );
  report('Audio nodes then', readings.map((reading) => reading.nodes).join(', '), 'flat');
  await page.close();
}

export const BROWSER_BENCHES = { load, taps, results: manyResults, endurance };
