import { expect, playAnyPair, test } from './fixtures.ts';

/** Runs in the page: notes each audio context, and listens to what reaches its speakers. */
function listenIn() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    // Long enough a memory that a short effect cannot slip between two looks.
    ear = new AnalyserNode(this, { fftSize: 8192 });
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context.ear)
      connect.call(this, this.context.ear);
    return connect.call(this, target, ...rest);
  };
}

const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));

function untilPeak(page, range) {
  return page.waitForFunction(([least, most]) => {
    const context = window.contexts.at(-1);
    if (context?.state !== 'running') return false;
    const samples = new Float32Array(context.ear.fftSize);
    context.ear.getFloatTimeDomainData(samples);
    const peak = Math.max(...samples);
    return peak >= least && peak <= most;
  }, range);
}

const untilAudible = (page) => untilPeak(page, [0.005, 1]);
const untilQuiet = (page) => untilPeak(page, [0, 0.001]);

async function expectSuspendedAfter(page, time) {
  await page.clock.fastForward(time);
  await expect.poll(() => states(page)).toEqual(['suspended']);
}

test.use({ withAudio: true });
test.beforeEach(({ page }) => page.addInitScript(listenIn));

test('music waits for a gesture, then follows the toggle and the page', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open();
  expect(await states(page)).toEqual([]);
  await player.press('Play');
  await untilAudible(page);

  await player.setHidden(true);
  await expect.poll(() => states(page)).toEqual(['suspended']);
  await player.setHidden(false);
  await untilAudible(page);

  await player.press('Sound');
  await expectSuspendedAfter(page, '00:05');
  await player.keys('s');
  await untilAudible(page);
});

test('music rests when left alone, and returns with the next input', async ({ player, page }) => {
  await page.clock.install();
  await player.arrive();
  await untilAudible(page);
  await page.clock.fastForward('05:00');
  await expectSuspendedAfter(page, '00:05');
  await player.keys('Shift');
  await untilAudible(page);
});

test('with Music at 0 the context runs only for effects', async ({ player, page }) => {
  await page.clock.install();
  await player.arrive();
  await untilAudible(page);
  await player.press('Settings');
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await player.press('Close');
  await untilQuiet(page);
  await expectSuspendedAfter(page, '00:05');
  await player.pick(0);
  await untilAudible(page);
  await expectSuspendedAfter(page, '00:05');
});

test('play that ends in no click, as a drag does, starts the music', async ({ player, page }) => {
  await player.arrive();
  await player.reload();
  await page.evaluate(() => document.addEventListener('click', (event) => event.stopPropagation()));
  await player.pick(0, 0);
  await untilAudible(page);
});

test('music starts on a page that is never idle', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.requestIdleCallback = (work, { timeout } = {}) => timeout && setTimeout(work, timeout);
  });
  await player.arrive();
  await untilAudible(page);
});

test('sound off survives a reload, and Tone is then never loaded', async ({ player, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await player.open();
  await player.press('Sound');
  await player.press('Play');
  await playAnyPair(player);
  expect(await states(page)).toEqual([]);
  await player.reload();
  await player.playHints(1);
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  expect(await states(page)).toEqual([]);
  expect(requests.filter((url) => url.includes('band-'))).toEqual([]);
});

test('the next gesture recovers a suspended, interrupted or closed context', async ({
  player,
  page,
}) => {
  await player.arrive();
  for (const upset of [
    () => window.contexts.at(-1).suspend(),
    () => void Object.defineProperty(window.contexts.at(-1), 'state', { value: 'interrupted' }),
    () => window.contexts.at(-1).close(),
  ]) {
    await untilAudible(page);
    await page.evaluate(upset);
    await player.pick(0);
  }
  await untilAudible(page);
  expect(await states(page)).toHaveLength(3);
});

test('the next gesture replaces a context that claims to run while its clock stands still', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.arrive();
  await untilAudible(page);
  await player.setHidden(true);
  await expect.poll(() => states(page)).toEqual(['suspended']);
  // As in WebKit bug 263627: it resumes without complaint, and time does not pass.
  await page.evaluate(() => {
    const [context] = window.contexts;
    Object.defineProperty(context, 'currentTime', { value: context.currentTime });
    context.addEventListener('statechange', () => (window.announced = context.state));
  });
  await player.setHidden(false);
  await expect.poll(() => page.evaluate(() => window.announced)).toBe('running');
  await page.clock.fastForward('00:02');

  await player.pick(0);
  await expect.poll(() => states(page)).toEqual(['closed', 'running']);
  await untilAudible(page);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('a match vibrates, unless Vibration is off', async ({ player, page }) => {
    await page.addInitScript(
      () => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)),
    );
    await player.arrive();
    await playAnyPair(player);
    await player.press('Settings');
    await page.getByRole('switch', { name: 'Vibration' }).uncheck();
    await player.press('Close');
    await playAnyPair(player);
    expect(await page.evaluate(() => window.buzzes)).toBe(1);
  });
});
