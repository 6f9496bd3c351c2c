import type { Board, Pair } from './board.ts';
import { matchingPaths } from './moves.ts';
import type { RuleSet } from './rule-set.ts';

/** Each legal pair once, lower cell first, in ascending order. */
export function legalPairs(rules: RuleSet, board: Board): Pair[] {
  return board.cells.flatMap((_, cell) =>
    [...new Set(matchingPaths(rules, board, cell).map(({ to }) => to))]
      .filter((partner) => partner > cell)
      .sort((a, b) => a - b)
      .map((partner): Pair => [cell, partner]),
  );
}
