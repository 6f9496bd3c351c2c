import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, daysOfMonth } from '../../src/game/dates.ts';
import { HOURS } from '../../src/ui/scenery/hours.ts';
import { FRAME, STIRS } from '../../src/ui/scenery/landscape-painter.ts';
import { landscapeOf } from '../../src/ui/scenery/landscape-scene.ts';
import { stamp, times } from '../../src/ui/scenery/outline.ts';
import { Painter } from '../../src/ui/scenery/painter.ts';
import { paletteOf } from '../../src/ui/scenery/palette.ts';
import { PLACE_NAMES } from '../../src/ui/scenery/place-names.ts';
import { GREAT_BALLOON } from '../../src/ui/scenery/places/balloons.ts';
import { BUTTE } from '../../src/ui/scenery/places/desert.ts';
import { COCONUT_PALM } from '../../src/ui/scenery/places/island.ts';
import { EGRET } from '../../src/ui/scenery/places/lake.ts';
import { TOWER } from '../../src/ui/scenery/places/lighthouse.ts';
import { BLOOM } from '../../src/ui/scenery/places/meadow.ts';
import { CHALET } from '../../src/ui/scenery/places/mountains.ts';
import { HUMPBACK } from '../../src/ui/scenery/places/ocean.ts';
import { STEAM_TRAIN } from '../../src/ui/scenery/places/railway.ts';
import { YACHT } from '../../src/ui/scenery/places/sailing.ts';
import { TALL_GIRAFFE } from '../../src/ui/scenery/places/savanna.ts';
import { SAILS } from '../../src/ui/scenery/places/windmill.ts';
import { sceneOfDay, sceneOfLevel, sceneOfSeed, sceneOfStage } from '../../src/ui/scenery/views.ts';

const nameOf = ({ place, hour }) => `${place} ${hour}`;
const kindsIn = (scenes) => new Set(scenes.map(nameOf)).size;
const DAYS = times(4 * 365, (index) => addDays('2025-01-01', index));

describe("a board's scene", () => {
  it('comes once in a month of Dailies, and once in a month of Daily Lines', () => {
    for (const first of DAYS.filter((date) => date.endsWith('-01'))) {
      const days = daysOfMonth(first);
      for (const variant of [0, 1])
        expect(kindsIn(days.map((date) => sceneOfDay(date, variant))), first).toBe(days.length);
    }
  });

  it("is another place than the next day's, and than the same day's Daily Lines", () => {
    for (const date of [...DAYS, '1969-12-31']) {
      const { place } = sceneOfDay(date);
      expect(PLACE_NAMES, date).toContain(place);
      expect(sceneOfDay(addDays(date, 1)).place, date).not.toBe(place);
      expect(sceneOfDay(date, 1).place, date).not.toBe(place);
    }
  });

  it('follows one route through a Lines run, from the meadow by day', () => {
    const route = [4, 2, 1, 10, 9, 0, 6, 8, 5, 3, 7, 11].map((index) => PLACE_NAMES[index]);
    const stages = times(48, (index) => sceneOfStage(index + 1));
    expect(stages.map(({ place }) => place)).toEqual(times(4, () => route).flat());
    expect(stages.slice(0, 3).map(({ hour }) => hour)).toEqual(['day', 'dusk', 'night']);
    expect(kindsIn(stages.slice(0, 36))).toBe(36);
  });

  it.each(['ladder', 'endgames'])('is another place on the next level of %s', (mode) => {
    for (let level = 0; level < 200; level++)
      expect(sceneOfLevel(mode, level + 1).place).not.toBe(sceneOfLevel(mode, level).place);
  });

  it('can be any of the 36 for a seed', () => {
    expect(kindsIn(times(400, (index) => sceneOfSeed(`board ${index}`)))).toBe(36);
  });

  it('is the same on every device', () => {
    const scenes = [sceneOfSeed('abc'), sceneOfDay('2026-12-31'), sceneOfLevel('ladder', 7)];
    expect(scenes.map(nameOf)).toMatchInlineSnapshot(`
      [
        "mountains night",
        "balloons day",
        "balloons night",
      ]
    `);
  });
});

describe('a landscape', () => {
  /** Half the width of the narrowest board, 1 by 1.9. */
  const EDGE = FRAME.bottom / 1.9 / 2;
  const SUBJECTS = [
    CHALET,
    GREAT_BALLOON,
    SAILS,
    YACHT,
    BLOOM,
    TOWER,
    BUTTE,
    COCONUT_PALM,
    TALL_GIRAFFE,
    STEAM_TRAIN,
    EGRET,
    HUMPBACK,
  ];
  const SCENES = PLACE_NAMES.map((place) =>
    HOURS.flatMap((hour) =>
      times(2, (index) => ({ place, hour, seed: `${place}/${hour}/${index}` })),
    ),
  ).flat();
  const pointsOf = (path) =>
    [...path.matchAll(/(-?[\d.]+),(-?[\d.]+)/g)].map(([, x, y]) => [+x, +y]);
  const isInView = ([x, y]) => Math.abs(x) <= EDGE && y >= FRAME.bottom * 0.08;
  const isStill = ({ motion }) => !motion || STIRS.includes(motion.name);

  const lifeOf = ({ motion }) => motion.life ?? 1;
  const PAINTED = SCENES.map((scene) => ({ scene, ...landscapeOf(scene) }));

  afterEach(() => vi.restoreAllMocks());

  it('is decided by its scene alone, and its land by the seed', () => {
    const first = structuredClone(landscapeOf(SCENES[0]));
    expect(landscapeOf(SCENES[1]).parts).not.toEqual(first.parts);
    expect(landscapeOf(SCENES[0])).toEqual(first);
  });

  it('is a few dozen well-formed paths while a board is played', () => {
    for (const { scene, parts } of PAINTED) {
      expect(parts.filter(isStill).flatMap(({ layers }) => layers).length, scene.seed).toBeLessThan(
        56,
      );
      expect(JSON.stringify(parts), scene.seed).not.toMatch(/NaN|undefined|Infinity|""/);
    }
  });

  it("has its subject in the narrowest board's strip", () => {
    const draw = vi.spyOn(Painter.prototype, 'draw');
    for (const scene of SCENES) {
      draw.mockClear();
      landscapeOf(scene);
      const subject = SUBJECTS[PLACE_NAMES.indexOf(scene.place)];
      const [tallest] = draw.mock.calls
        .filter(([figure]) => figure === subject)
        .flatMap(([, , ...spots]) => spots)
        .sort((one, other) => other[2] - one[2]);
      const points = pointsOf(stamp(Object.values(subject).join(''), [tallest]));
      // The ground at a subject's foot, such as the butte's slopes, may run out of the strip.
      const standing = points.filter(
        ([, y]) => subject !== BUTTE || y < tallest[1] - tallest[2] / 3,
      );
      expect(
        standing.filter((point) => !isInView(point)),
        scene.seed,
      ).toEqual([]);
    }
  });

  it('has the sun or the moon in that strip', () => {
    for (const { scene, parts } of PAINTED) {
      const { paper } = paletteOf(scene.place, scene.hour);
      const layers = parts.filter(isStill).flatMap((part) => part.layers);
      const sun = layers.find(({ colour }) => colour === paper);
      expect(pointsOf(sun.path).every(isInView), scene.seed).toBe(true);
    }
  });

  it('brings something new to the upper strip as soon as a board is won', () => {
    for (const { scene, parts } of PAINTED) {
      const prompt = parts.filter(
        (part) => !isStill(part) && lifeOf(part) === 1 && (part.motion.delay ?? 0) < 0.3,
      );
      const high = prompt.filter(({ layers }) =>
        pointsOf(layers[0].path).every((point) => isInView(point) && point[1] < FRAME.bottom / 2),
      );
      expect(high.length, scene.seed).toBeGreaterThan(2);
    }
  });

  it('has more in store for each greater occasion', () => {
    for (const { scene, parts } of PAINTED)
      expect(new Set(parts.filter((part) => !isStill(part)).map(lifeOf)), scene.seed).toEqual(
        new Set([1, 2, 3]),
      );
  });
});
