/**
 * Validates what comes out of storage or a backup; each reader throws if the data is damaged. This
 * is loaded on demand, as a first visit has nothing to read.
 */
import * as v from 'valibot';
import { replay, type Game } from '../../game/game.ts';
import type { Result } from '../../game/statistics.ts';
import { parseBoard } from '../../rules/notation.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { MODE_IDS, MODES, type ModeId } from '../modes.ts';
import type { Bests } from './best.ts';
import type { LastPlayed } from './last-played.ts';
import type { Save } from './save.ts';
import type { Settings } from './settings.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const volume = v.pipe(count, v.maxValue(100));
const modeId = v.picklist(MODE_IDS);

const settings = v.object({
  sound: v.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  haptics: v.boolean(),
  theme: v.picklist(['system', 'light', 'dark']),
  pureRandom: v.boolean(),
  relaxed: v.boolean(),
  welcomed: v.boolean(),
  toldOffline: v.boolean(),
});

/** Valibot would take an array for a record. */
const notArray = v.custom((data) => !Array.isArray(data));

const bests = v.pipe(notArray, v.record(v.string(), count));

const lastPlayed = v.object({ mode: modeId, puzzles: v.record(modeId, v.string()) });

const game = v.object({
  id: v.string(),
  start: v.string(),
  carried: v.object({ score: count, pairs: count, boards: count }),
  moves: v.array(v.union([v.literal('add'), v.tuple([count, count])])),
  undoFloor: count,
  assisted: v.boolean(),
});

const save = v.object({ game, previous: v.optional(game) });

const results = v.array(
  v.object({ id: v.string(), mode: modeId, at: count, left: count, assisted: v.boolean() }),
);

export function readSettings(data: unknown): Settings {
  return v.parse(settings, data);
}

export function readBests(data: unknown): Bests {
  return v.parse(bests, data);
}

export function readLastPlayed(data: unknown): LastPlayed {
  const last = v.parse(lastPlayed, data);
  for (const [mode, puzzle] of Object.entries(last.puzzles)) {
    MODES[mode as ModeId].series?.parse(puzzle);
  }
  return last;
}

/** Replaying a game is also the proof that it is sound. */
export function readSave(rules: RuleSet, data: unknown): Save {
  const rebuild = (stored: v.InferOutput<typeof game>): Game =>
    replay(rules, { ...stored, start: parseBoard(rules, stored.start) });
  const stored = v.parse(save, data);
  return { game: rebuild(stored.game), previous: stored.previous && rebuild(stored.previous) };
}

/** Saves by the name of their place, each still to be read. */
export function readSlots(data: unknown): Record<string, unknown> {
  return v.parse(v.pipe(notArray, v.record(v.string(), v.unknown())), data);
}

export function readResults(data: unknown): Result[] {
  return v.parse(results, data);
}

/** The field that a reader failed at, such as `game.moves.3`. */
export function fieldOf(error: unknown): string | undefined {
  return (v.isValiError(error) && v.getDotPath(error.issues[0])) || undefined;
}
