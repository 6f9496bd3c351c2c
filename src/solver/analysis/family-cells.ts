import type { Board } from '../../rules/board.ts';
import { familyOf, oddFamilies } from '../../rules/families.ts';
import type { Loss } from '../reasons.ts';

/** Where the numbers of these families are, in reading order. */
export function familyCells(board: Board, families: readonly number[]): number[] {
  return [...board.cells.keys()].filter((cell) => families.includes(familyOf(board.cells[cell])));
}

/** The smallest family with an odd count, if any. It is a loss only where nothing can be added. */
export function oddFamilyLoss(board: Board): Loss | undefined {
  return oddFamilies(board)
    .map((family) => ({ kind: 'oddFamily' as const, family, cells: familyCells(board, [family]) }))
    .sort((a, b) => a.cells.length - b.cells.length)[0];
}
