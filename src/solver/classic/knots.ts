/** Finds the few families that make a board lost, and the simplest true thing to say of them. */
import type { Board } from '../../rules/board.ts';
import { FAMILIES, familyOf } from '../../rules/families.ts';
import { familyCells } from '../analysis/family-cells.ts';
import type { Knot } from '../reasons.ts';
import { within, type Budget } from '../verdict.ts';
import { findCrossing } from './jams.ts';
import { possiblePartners } from './partners.ts';
import { relaxedStacks, solveRelaxed } from './relaxed.ts';
import { cellAt } from './stacks.ts';

/** One even family can always be cleared, and a knot of four is most of the board. */
const KNOT_SIZES = [2, 3];
const NODES_PER_SET = 2000;
const SIMPLEST_FIRST: Knot['shape'][] = ['twoPairs', 'cutOff', 'tangled'];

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

/** The most readable of the smallest knots. */
export function findKnot(board: Board, budget: Budget): Knot | undefined {
  const complexity = (knot: Knot): number => SIMPLEST_FIRST.indexOf(knot.shape);
  const isHidden = ({ families }: Knot): number => Number(!findCrossing(board, families));
  return smallestKnots(board, budget)
    .map((families) => describeKnot(board, families))
    .sort(
      (a, b) =>
        a.cells.length - b.cells.length ||
        complexity(a) - complexity(b) ||
        isHidden(a) - isHidden(b),
    )[0];
}

function describeKnot(board: Board, families: number[]): Knot {
  const cells = familyCells(board, families);
  // If either pair could go first, the other would be free to follow.
  if (cells.length === 4) return { families, cells, shape: 'twoPairs' };

  const [loneliest] = [...possiblePartners(relaxedStacks(board, families))]
    .filter(([, partners]) => partners.length === 0)
    .map(([slot]) => {
      const cell = cellAt(slot);
      const kin = familyCells(board, [familyOf(board.cells[cell])]);
      return { cell, partners: kin.filter((other) => other !== cell) };
    })
    .sort((a, b) => a.partners.length - b.partners.length);
  if (!loneliest) return { families, cells, shape: 'tangled' };
  return { families, cells, shape: 'cutOff', ...loneliest };
}
