import * as v from 'valibot';
import { MOST_CARRIED, replay, type Game, type Run } from '../../game/game.ts';
import { isSeed, LIVES, LONGEST_SEED } from '../../game/run.ts';
import { mergeSaves, MOST_DISPLACED, type Save } from '../../game/save.ts';
import { LONGEST_NOTATION, makeNotation, parseBoard } from '../../rules/notation.ts';
import { MOST_CELLS } from '../../rules/sheet.ts';
import type { Format } from '../../storage/format.ts';
import { MODES, sequenceAt } from '../modes/modes.ts';
import { parseSlot } from '../routing/links.ts';
import type { Place } from '../routing/place.ts';
import { classicBoard } from './own-puzzles.ts';
import { count, FORMAT_VERSION, rating, time, validate } from './schema.ts';

export const SAVE_PREFIX = 'game/';

/** The largest Lines board takes 17,500 at most, and 1 to 19 would take a week without sleep. */
const MOST_MOVES = 100_000;

/** Far beyond any play, and few enough that every score stays exact. */
const MOST_STAGES = 1e6;

const carried = v.pipe(count, v.maxValue(MOST_CARRIED));

const flag = v.optional(v.literal(true));

const run = v.pipe(
  v.object({
    seed: v.pipe(v.string(), v.check(isSeed)),
    began: time,
    bestBefore: v.optional(count),
    helped: flag,
    retries: v.optional(count),
    isCarriedOver: flag,
    misses: v.optional(v.pipe(v.array(classicBoard), v.maxLength(LIVES - 1))),
    isReplay: flag,
    isClosed: flag,
  }),
  // Version 7 stopped counting a run that was played again or had gone back. It now counts with help.
  v.transform(({ isReplay, isClosed, ...rest }): Run =>
    isReplay || isClosed ? { ...rest, helped: true, retries: 1 } : rest,
  ),
);

const gameSchema = v.object({
  id: v.string(),
  start: v.pipe(v.string(), v.maxLength(LONGEST_NOTATION)),
  spentAdds: v.optional(count),
  stage: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_STAGES))),
  run: v.optional(run),
  rated: v.optional(v.object({ puzzle: count, rating })),
  carried: v.object({ score: carried, pairs: carried, boards: carried }),
  moves: v.pipe(
    v.array(v.union([v.literal('add'), v.tuple([count, count])])),
    v.maxLength(MOST_MOVES),
  ),
  undoFloor: count,
  assisted: v.boolean(),
  comebackAt: v.optional(count),
  hinted: flag,
  isHelpDue: flag,
  isRepeat: flag,
  isBetweenTries: flag,
  tries: v.optional(v.array(v.pipe(count, v.maxValue(MOST_CELLS)))),
});

/** Version 1 kept one displaced game, as `previous`. Any others are `earlier`. */
const schema = v.object({
  game: gameSchema,
  previous: v.optional(gameSchema),
  earlier: v.optional(v.pipe(v.array(gameSchema), v.maxLength(MOST_DISPLACED))),
});

const FIELDS = Object.keys(gameSchema.entries) as (keyof typeof gameSchema.entries)[];

function writeGame(game: Game): unknown {
  const stored = Object.fromEntries(FIELDS.map((field) => [field, game[field]]));
  return { ...stored, start: makeNotation(game.rules, game.start) };
}

/** Before version 7, Lines had no stages. Such a board is finished as the first, with its score kept. */
function withStages(game: Game): Game {
  const seed = game.id.replace(/[^a-z\d]/g, '').slice(0, LONGEST_SEED) || '1';
  const run: Run = { seed, began: 0, isCarriedOver: true };
  // A board that is cleared already keeps the score that it had, with no bonus for unused Adds.
  return replay(game.rules, { ...game, run, stage: game.outcome === 'won' ? undefined : 1 });
}

export function formatNamed(recordName: string): Format<Save> {
  return saveFormat(parseSlot(recordName.slice(SAVE_PREFIX.length)));
}

export function saveFormat(place: Place): Format<Save> {
  const { rules } = MODES[place.mode];
  // Replaying a game is also the proof that it is sound.
  function readGame(stored: v.InferOutput<typeof gameSchema>): Game {
    const game = replay(rules, { ...stored, start: parseBoard(rules, stored.start) });
    const { name } = sequenceAt(place);
    if (name === 'stages') return game.run ? game : withStages(game);
    const isWhole = name === 'lives' ? game.run?.misses : name !== 'rated' || game.rated;
    if (!isWhole) throw new Error('The game lacks what its mode needs');
    return game;
  }
  return {
    version: FORMAT_VERSION,
    read(data) {
      const { game, previous, earlier = [] } = validate(schema, data);
      return {
        game: readGame(game),
        displaced: (previous ? [previous, ...earlier] : []).map(readGame),
      };
    },
    write({ game, displaced }) {
      const [previous, ...earlier] = displaced.map(writeGame);
      return { game: writeGame(game), previous, earlier: earlier.length > 0 ? earlier : undefined };
    },
    merge: mergeSaves,
  };
}
