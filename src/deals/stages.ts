/**
 * The boards of a Lines run. A seed must give the same ones in every release, so each is proven by
 * playing it at random through the rules, and not with the search, which may be tuned.
 */
import type { Board } from '../rules/board.ts';
import { ADDS_PER_BOARD, lines } from '../rules/lines.ts';
import { isCleared, startingPosition } from '../rules/moves.ts';
import { pickOne, randomBelow, type Random } from '../rules/random.ts';
import type { Move } from '../rules/rule-set.ts';
import { seededRandom } from '../rules/seeded-random.ts';
import { copyNumbers, crossOut, SHEET_COLUMNS } from '../rules/sheet.ts';
import { randomBoard } from './classic.ts';
import { sheetPairs } from './sheet-pairs.ts';

export interface StageDeal {
  readonly board: Board;
  /** The Adds that the stage withholds: it starts as if so many had been used. */
  readonly spentAdds: number;
  /** Clears the board with the Adds that are left. */
  readonly line: readonly Move[];
}

interface Recipe {
  /** The first stage that is dealt this way. */
  readonly from: number;
  /** How many legal pairs the board opens with, where that is not left to chance. */
  readonly pairs?: number;
  readonly adds: number;
}

const SCHEDULE: readonly Recipe[] = [
  { from: 1, adds: 5 },
  { from: 2, pairs: 14, adds: 5 },
  { from: 3, pairs: 10, adds: 5 },
  { from: 4, pairs: 6, adds: 5 },
  { from: 5, pairs: 3, adds: 5 },
  { from: 6, pairs: 3, adds: 4 },
  { from: 10, pairs: 3, adds: 3 },
];
const DAILY_STAGE = 3;
const DEALT_NUMBERS = 35;
/** Enough that a board is seldom passed over for being hard. */
const GAMES_PER_BOARD = 30;

/** Stages count from 1, and have no end. */
export function dealStage(seed: string, stage: number): StageDeal {
  return deal(stage, seededRandom(`lines/${seed}/${stage}`));
}

/** The board for a date written as 2026-12-25. It has all five Adds. */
export function dailyLinesBoard(date: string): Board {
  return deal(DAILY_STAGE, seededRandom(`daily-lines/${date}`)).board;
}

function deal(stage: number, random: Random): StageDeal {
  const { pairs, adds } = SCHEDULE.findLast(({ from }) => from <= stage)!;
  const spentAdds = ADDS_PER_BOARD - adds;
  for (;;) {
    const drawn = randomBoard(random, SHEET_COLUMNS, DEALT_NUMBERS);
    const board = pairs === undefined ? drawn : withPairs(drawn, pairs, random);
    for (let game = 0; game < GAMES_PER_BOARD; game++) {
      const line = winAtRandom(board, spentAdds, random);
      if (line) return { board, spentAdds, line };
    }
  }
}

/** Changes one digit at a time, and keeps each change that leaves the count no further off. */
function withPairs(board: Board, wanted: number, random: Random): Board {
  const missOf = (each: Board): number => Math.abs(sheetPairs(lines, each).length - wanted);
  for (let miss = missOf(board); miss > 0;) {
    const cell = randomBelow(random, board.cells.length);
    const changed = { ...board, cells: board.cells.with(cell, 1 + randomBelow(random, 9)) };
    const missThen = missOf(changed);
    if (missThen <= miss) [board, miss] = [changed, missThen];
  }
  return board;
}

/** One game of random pairs, with an Add only when there is none. Gives its moves if it wins. */
function winAtRandom(board: Board, spentAdds: number, random: Random): Move[] | undefined {
  const line: Move[] = [];
  let position = { ...startingPosition(board), adds: spentAdds };
  while (!isCleared(position.board)) {
    const pairs = sheetPairs(lines, position.board);
    if (pairs.length === 0 && position.adds === ADDS_PER_BOARD) return undefined;
    const move = pairs.length > 0 ? pickOne(random, pairs) : 'add';
    position = move === 'add' ? copyNumbers(position) : crossOut(position, move).position;
    line.push(move);
  }
  return line;
}
