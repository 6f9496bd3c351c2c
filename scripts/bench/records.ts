/** What the benchmark's players have stored. Format 1 of docs/storage.md opens in any release. */
import { readFileSync } from 'node:fs';
import { bucketOf } from '../../src/app/records/collection.ts';
import { winnableDeal } from '../../src/deals/classic.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { newGameId } from '../../src/game/game.ts';
import type { Attempt } from '../../src/game/ladder.ts';
import type { RunResult } from '../../src/game/run.ts';
import type { Board } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import type { Move, RuleSet } from '../../src/rules/rule-set.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';

export type Records = readonly { name: string; version: number; value: unknown }[];

const DAY_MS = 86_400_000;
const BACKUP = JSON.parse(readFileSync('test/fixtures/backup-v1.json', 'utf8'));

/** What "years of play" come to. */
export const YEARS = { days: 3650, classicGames: 20_000, attempts: 20_000, runs: 2000 };

function inFormat(version: number, values: Record<string, unknown>): Records {
  return Object.entries(values).map(([name, value]) => ({ name, version, value }));
}

function save(id: string, rules: RuleSet, start: Board, moves: readonly Move[]): { game: object } {
  const carried = { score: 0, pairs: 0, boards: 0 };
  const undoFloor = Math.max(0, moves.length - 1);
  return {
    game: { id, start: makeNotation(rules, start), carried, moves, undoFloor, assisted: false },
  };
}

/** A player who is past the welcome, has sound on, and was last in the mode of these rules. */
function returningTo(rules: RuleSet): Records {
  return inFormat(1, {
    settings: { ...BACKUP.settings, theme: 'light', sound: true },
    last: { mode: rules.id, puzzles: {} },
  });
}

function inClassic(start: Board, moves: readonly Move[] = []): Records {
  return [
    ...returningTo(classic),
    ...inFormat(1, { 'game/classic': save('current', classic, start, moves) }),
  ];
}

export const CLASSIC_DEAL = winnableDeal(seededRandom('bench'));
export const NEW_CLASSIC_GAME = inClassic(CLASSIC_DEAL.board);
export const SAVED_GAME = inClassic(CLASSIC_DEAL.board, CLASSIC_DEAL.line.slice(0, 5));

export const LINES_DEAL = dealStage('bench', 1);
/** In format 7, the first with stages. A build may play an earlier board with no run to record. */
export const NEW_LINES_RUN: Records = [
  ...returningTo(lines),
  ...inFormat(7, {
    'game/lines': {
      game: {
        ...save('current', lines, LINES_DEAL.board, []).game,
        stage: 1,
        run: { seed: 'bench', began: Date.now() },
      },
    },
  }),
];

/** A won Daily for each of so many days, up to yesterday. */
function dailies(days: number): { save: object; result: { id: string } }[] {
  return Array.from({ length: days }, (_, day) => {
    const at = Date.now() - (day + 1) * DAY_MS;
    const id = `daily/${new Date(at).toISOString().slice(0, 10)}`;
    const { board, line } = winnableDeal(seededRandom(id));
    const result = { id, mode: 'daily', at, left: 0, assisted: false };
    return { save: save(id, classic, board, line), result };
  });
}

function inBuckets(name: string, items: readonly { id: string }[]): Record<string, object[]> {
  const buckets: Record<string, object[]> = {};
  for (const item of items) (buckets[`${name}/${bucketOf(item.id)}`] ??= []).push(item);
  return buckets;
}

/** So many items, with ids like a real game's, spread evenly over the last ten years. */
function past<Item>(count: number, make: (id: string, at: number, index: number) => Item): Item[] {
  const random = seededRandom('past');
  return Array.from({ length: count }, (_, index) =>
    make(
      newGameId(random),
      Date.now() - Math.round(((count - index) / count) * YEARS.days * DAY_MS),
      index,
    ),
  );
}

/** Seven in ten are solved, which holds the rating near that of the puzzles. */
function attempts(count: number): Attempt[] {
  return past(count, (id, at, index) => ({
    id,
    at,
    puzzle: index % 3000,
    rating: 1200,
    solved: index % 10 < 7,
  }));
}

function runs(count: number): RunResult[] {
  return past(count, (seed, at, index) => {
    const mode = index % 2 ? 'lines' : 'survival';
    const reached = 1 + (index % 12);
    const score = mode === 'lines' ? reached * 500 + index : reached;
    return {
      id: `${mode}/${seed}`,
      mode,
      began: at,
      at,
      score,
      reached,
      helped: false,
      isOver: true,
    };
  });
}

/** The saves and results of won Dailies, and the results of Classic games. */
export function pastGames(): Records {
  const won = dailies(YEARS.days);
  const classics = past(YEARS.classicGames, (id, at, index) => ({
    id,
    mode: 'classic',
    at,
    left: (index % 9) * 2,
    assisted: false,
  }));
  const saves = Object.fromEntries(won.map(({ save, result }) => [`game/${result.id}`, save]));
  const results = inBuckets('results', [...won.map(({ result }) => result), ...classics]);
  return inFormat(1, { ...results, ...saves });
}

/** Format 7 is the first that has them. */
export function pastAttemptsAndRuns(): Records {
  return inFormat(7, {
    ...inBuckets('attempts', attempts(YEARS.attempts)),
    ...inBuckets('runs', runs(YEARS.runs)),
  });
}

/** A backup file of so many won Dailies, with four attempts for each and two runs for every five. */
export function backupOf(days: number): Buffer {
  const won = dailies(days);
  const file = {
    ...BACKUP,
    version: 7,
    games: Object.fromEntries(won.map(({ save, result }) => [result.id, save])),
    results: won.map(({ result }) => result),
    attempts: attempts(days * 4),
    runs: runs(days * 0.4),
    puzzles: [],
    lessons: [],
  };
  return Buffer.from(JSON.stringify(file));
}
