import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';

/** Where the numbers of these families are, in reading order. */
export function familyCells(board: Board, families: readonly number[]): number[] {
  return [...board.cells.keys()].filter((cell) => families.includes(familyOf(board.cells[cell])));
}
