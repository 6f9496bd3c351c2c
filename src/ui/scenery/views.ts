/** Which landscape a board gets. This file is in the first load, so it must not import the painter. */
import { dayNumber } from '../../game/dates.ts';
import { randomBelow } from '../../rules/random.ts';
import { seededRandom } from '../../rules/seeded-random.ts';
import { HOURS, type Hour } from './hours.ts';
import type { PlaceName } from './place-names.ts';

export interface Scene {
  readonly place: PlaceName;
  readonly hour: Hour;
  /** Decides the lie of the land, the kind of sky and the side that the sun is on. */
  readonly seed: string;
}

/** From the fields over the mountains, and down to the sea. */
const ROUTE: readonly PlaceName[] = [
  'meadow',
  'windmill',
  'balloons',
  'lake',
  'railway',
  'mountains',
  'desert',
  'savanna',
  'lighthouse',
  'sailing',
  'island',
  'ocean',
];
const SCENES = ROUTE.length * HOURS.length;
/** Shares no factor with the number of scenes, so it meets them all, and is no near neighbour. */
const STRIDE = 5;

/** A step of the tour of every place at every hour. Each lap of the route starts an hour later. */
function sceneAt(step: number, seed: string): Scene {
  const turn = ((step % SCENES) + SCENES) % SCENES;
  const lap = Math.floor(turn / ROUTE.length);
  return { place: ROUTE[turn % ROUTE.length], hour: HOURS[(turn + lap) % HOURS.length], seed };
}

function stepOf(seed: string): number {
  return randomBelow(seededRandom(`scene/${seed}`), SCENES);
}

export function sceneOfSeed(seed: string): Scene {
  return sceneAt(stepOf(seed), seed);
}

/** No 36 days in a row share a scene. Variant 1, for Daily Lines, is half the tour away. */
export function sceneOfDay(date: string, variant = 0): Scene {
  return sceneAt(dayNumber(date) * STRIDE + (variant * SCENES) / 2, `day/${date}/${variant}`);
}

/** The journey of a Lines run, from stage 1. */
export function sceneOfStage(stage: number): Scene {
  return sceneAt(stage - 1, `stage/${stage}`);
}

export function sceneOfLevel(mode: string, level: number): Scene {
  return sceneAt(stepOf(mode) + level * STRIDE, `level/${mode}/${level}`);
}
