/**
 * Classic deals. This proves a deal by playing it, not with the search, for two reasons: it is
 * small enough for the first load, and Daily boards must not change when the search is tuned.
 */
import type { Board, Pair } from '../rules/board.ts';
import { COLUMNS, ROWS } from '../rules/classic.ts';
import { oddFamilies } from '../rules/families.ts';
import { randomBelow, type Random } from '../rules/random.ts';
import { playAtRandom } from './playout.ts';

/** About one game in six wins, so a winnable deal all but never uses these up and is passed over. */
const GAMES_PER_DEAL = 2000;

export function randomBoard(random: Random, columns = COLUMNS, size = ROWS * COLUMNS): Board {
  const cells: number[] = [];
  while (cells.length < size) cells.push(1 + randomBelow(random, 9));
  return { columns, cells };
}

/** A deal drawn uniformly from the winnable ones, with the moves that prove it. */
export function winnableDeal(random: Random): { board: Board; line: Pair[] } {
  for (;;) {
    const board = randomBoard(random);
    const line = oddFamilies(board).length === 0 && findWinByPlaying(board, random);
    if (line) return { board, line };
  }
}

export function findWinByPlaying(board: Board, random: Random): Pair[] | undefined {
  for (let game = 0; game < GAMES_PER_DEAL; game++) {
    const line = playAtRandom(board, random);
    if (line.length * 2 === board.cells.length) return line;
  }
  return undefined;
}
