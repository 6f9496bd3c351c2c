import { expect } from 'chai';
import { Band } from '../../src/audio/band.ts';
import { EFFECT_NAMES } from '../../src/audio/effects.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';

const SAMPLE_RATE = 44_100;
const TICKS_PER_SECOND = 50;

/** Stops the rendering at each tick, so that notes are made and disposed of as they are live. */
async function render(seconds, perform) {
  const audio = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const band = new Band(audio, seededRandom('band'));
  // The ticks come from here, not from a timer.
  band.context.off('statechange');
  const actions = [];
  perform(band, (time, action) => actions.push([Math.round(time * TICKS_PER_SECOND), action]));
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    audio.suspend(tick / TICKS_PER_SECOND).then(() => {
      for (const [due, action] of actions) if (due === tick) action();
      band.context.emit('tick');
      audio.resume();
    });
  }
  const samples = (await audio.startRendering()).getChannelData(0);
  return (from = 0, to = seconds) => samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const loudness = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
/** Rises with pitch, and ignores volume. */
const crossings = (samples) =>
  samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
/** Each difference weakens low tones and strengthens a sudden step, until only clicks are left. */
function clicks(samples) {
  for (let pass = 0; pass < 6; pass++)
    samples = samples.subarray(1).map((sample, index) => sample - samples[index]);
  return peak(samples);
}

describe('the band', () => {
  it('plays music that is always audible, varies, and has no clicks', async () => {
    const during = await render(16, (band) => band.fadeMusicTo(0.6, 0.3));
    const seconds = Array.from({ length: 15 }, (_, index) => during(index + 1, index + 2));
    expect(Math.min(...seconds.map(loudness))).to.be.above(0.005);
    const pitches = seconds.map(crossings);
    expect(Math.max(...pitches) / Math.min(...pitches)).to.be.above(1.4);
    expect(clicks(during())).to.be.below(0.00025);
  });

  it('does not clip at full volume under a flurry of effects', async () => {
    const during = await render(6, (band, at) => {
      band.fadeMusicTo(1, 0.3);
      for (let tap = 0; tap < 180; tap++) at(1 + tap * 0.02, () => band.play('match', 0.5, 1));
      at(4.6, () => band.play('win', 1, 1));
    });
    expect(peak(during())).to.be.within(0.2, 0.95);
  });

  it('sounds every effect, and is silent again before the context is suspended', async () => {
    for (const effect of EFFECT_NAMES) {
      const during = await render(3, (band) => band.play(effect, 0, 0.8));
      expect(peak(during(0, 1)), effect).to.be.within(0.02, 0.5);
      expect(peak(during(2.9, 3)), `after ${effect}`).to.be.below(0.001);
    }
  });

  it('leaves no node of a note connected once it has ended', async () => {
    const connected = new Set();
    await render(10, (band, at) => {
      for (const method of ['createGain', 'createOscillator']) {
        const create = band.context[method].bind(band.context);
        band.context[method] = () => {
          const node = create();
          connected.add(node);
          node.disconnect = () => connected.delete(node);
          return node;
        };
      }
      band.fadeMusicTo(1, 0.3);
      at(1, () => band.play('win', 1, 1));
      at(2, () => band.fadeMusicTo(0, 0.3));
      at(2, () => (connected.whilePlaying = connected.size));
    });
    // Tone disposes of an oscillator in idle time.
    await new Promise(requestIdleCallback);
    expect(connected.whilePlaying).to.be.above(0);
    expect(connected.size).to.equal(0);
  });

  it('fades out, and comes back on a full chord', async () => {
    const during = await render(6, (band, at) => {
      band.fadeMusicTo(1, 0.3);
      at(1.4, () => band.fadeMusicTo(0, 0.5));
      at(5, () => band.fadeMusicTo(1, 0.3));
    });
    expect(loudness(during(1.6, 1.7))).to.be.within(0.0005, loudness(during(1.2, 1.4)) * 0.7);
    expect(peak(during(3, 5))).to.be.below(0.0001);
    expect(loudness(during(5.7, 6)) / loudness(during(0.7, 1))).to.be.above(0.5);
  });
});
