import { expect, test } from 'vitest';
import { compose, STEP_SECONDS, STEPS_PER_BAR } from '../../src/audio/composer.ts';
import { EFFECT_NAMES, notesOf } from '../../src/audio/effects.ts';
import { hertzOf } from '../../src/audio/notes.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';

const steps = compose(seededRandom('music'));
const twentyMinutes = Array.from({ length: 1200 / STEP_SECONDS }, () => steps.next().value);

test('twenty minutes have every part, every chord, and no eight bars twice', () => {
  const notes = twentyMinutes.flat();
  expect(new Set(notes.map(({ part }) => part))).toEqual(
    new Set(['pad', 'bass', 'harp', 'melody']),
  );
  expect(notes.filter(({ degree }) => !(hertzOf(degree) > 70 && hertzOf(degree) < 1200))).toEqual(
    [],
  );

  const spelled = twentyMinutes.map((step) => step.map(({ part, degree }) => part + degree).join());
  const length = 8 * STEPS_PER_BAR;
  const sections = Array.from({ length: spelled.length / length }, (_, index) =>
    spelled.slice(index * length, (index + 1) * length).join('|'),
  );
  expect(new Set(sections).size).toBe(sections.length);
  const chords = twentyMinutes.map((step) =>
    step
      .filter(({ part }) => part === 'pad')
      .map(({ degree }) => degree)
      .join(),
  );
  expect(new Set(chords.filter(Boolean)).size).toBe(6);
});

test('a match sounds higher as the board empties', () => {
  const [full, half, empty] = [0, 0.5, 1].map((progress) => notesOf('match', progress)[0].degree);
  expect(full).toBeLessThan(half);
  expect(half).toBeLessThan(empty);
});

test('no two effects have the same tune, even in another octave or at another speed', () => {
  const tunes = EFFECT_NAMES.map((effect) =>
    notesOf(effect, 0)
      .map(({ degree }, _, [first]) => degree - first.degree)
      .join(),
  );
  expect(new Set(tunes).size).toBe(EFFECT_NAMES.length);
});
