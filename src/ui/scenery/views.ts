/** Which landscape a board gets. This file is in the first load, so it must not import the painter. */
import { dayNumber } from '../../game/dates.ts';
import { randomBelow } from '../../rules/random.ts';
import { seededRandom } from '../../rules/seeded-random.ts';
import { HOURS, type Hour } from './hours.ts';

export interface Scene {
  /** From 0 to 11, in the order of the months that show the same places. */
  readonly place: number;
  readonly hour: Hour;
  /** Decides the lie of the land, the kind of sky and the side that the sun is on. */
  readonly seed: string;
}

/**
 * Meadow, windmill, balloons, lake, railway, mountains, desert, savanna, lighthouse, sailing, island
 * and ocean: from the fields over the mountains, and down to the sea.
 */
const ROUTE = [4, 2, 1, 10, 9, 0, 6, 8, 5, 3, 7, 11];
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
