import type { Pair } from '../rules/board.ts';
import { legalPairs, plainestPath } from '../rules/legal-pairs.ts';
import { positionAfter } from '../rules/moves.ts';
import type { Move, Position } from '../rules/rule-set.ts';
import type { Expert } from './expert.ts';
import type { Budget } from './verdict.ts';

/**
 * The winning line that says most about a losing pair: one that gives one of its numbers another
 * partner, or else takes numbers of the same family. `known` wins, and stands if none is nearer.
 */
export function nearestWin(
  { rules, solve }: Expert,
  position: Position,
  played: Pair,
  known: readonly Move[],
  budget: Budget,
): readonly Move[] {
  const { board } = position;
  const distance = (pair: Pair): number => {
    const sharesNumber = pair.some((cell) => played.includes(cell));
    const isKin = rules.matches(board.cells[pair[0]], board.cells[played[0]]);
    return 2 * (+!sharesNumber + +!isKin) + +plainestPath(rules, board, pair).wraps;
  };
  const limit = known[0] === 'add' ? Infinity : distance(known[0]);
  const nearer = legalPairs(rules, board)
    .filter((pair) => distance(pair) < limit)
    .sort((a, b) => distance(a) - distance(b));
  for (const pair of nearer) {
    const { verdict, line } = solve(positionAfter(rules, position, [pair]), 'verdict', budget);
    if (verdict === 'winnable') return [pair, ...line];
  }
  return known;
}
