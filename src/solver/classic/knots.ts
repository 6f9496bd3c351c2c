/** Finds the few families that make a board lost, which is often the quickest proof that it is. */
import type { Board } from '../../rules/board.ts';
import { FAMILIES } from '../../rules/families.ts';
import { familyCells } from '../analysis/family-cells.ts';
import { within, type Budget } from '../verdict.ts';
import { solveRelaxed } from './relaxed.ts';

/** One even family can always be cleared, and a knot of four is most of the board. */
const KNOT_SIZES = [2, 3];
const NODES_PER_SET = 2000;

function subsets(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** The knots with the fewest families, if that is three at most. Every family must be even. */
export function smallestKnots(board: Board, budget: Budget): number[][] {
  const present = FAMILIES.filter((family) => familyCells(board, [family]).length > 0);
  const isKnot = (families: number[]): boolean =>
    within(budget, NODES_PER_SET, (part) => solveRelaxed(board, families, part)) === 'lost';
  for (const size of KNOT_SIZES) {
    const knots = subsets(present, size).filter(isKnot);
    if (knots.length > 0) return knots;
  }
  return [];
}
