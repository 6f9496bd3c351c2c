/** The habit of Lines: take the pair that leaves the most pairs. */
import type { Board, Pair } from '../../rules/board.ts';
import { lines } from '../../rules/lines.ts';
import { positionAfter, startingPosition } from '../../rules/moves.ts';
import type { Position } from '../../rules/rule-set.ts';
import { crossOut } from '../../rules/sheet.ts';
import type { Suggestion } from '../expert.ts';
import { within, type Budget, type Solver } from '../verdict.ts';
import { sheetPairs } from '../../deals/sheet-pairs.ts';

/** Each pair is weighed by reading the whole board, which on a huge linked one would be a wait. */
const MOST_CELLS_WEIGHED = 1200;

/** The legal pairs that leave the most legal pairs, from the top, and how many they leave. */
export function mostOpening(board: Board): { pairs: Pair[]; open: number } {
  const position = startingPosition(board);
  const legal = sheetPairs(lines, board);
  const left = legal.map(
    (pair) => sheetPairs(lines, crossOut(position, pair).position.board).length,
  );
  const open = Math.max(0, ...left);
  return { pairs: legal.filter((_, index) => left[index] === open), open };
}

/** A pair that the habit picks, if one is proven to win. */
export function habitualWinner(
  solve: Solver,
  position: Position,
  budget: Budget,
): Suggestion | undefined {
  if (position.board.cells.length > MOST_CELLS_WEIGHED) return undefined;
  const { pairs, open } = mostOpening(position.board);
  const move = pairs.find((pair) => {
    if (budget.nodes <= 0) return false;
    const next = positionAfter(lines, position, [pair]);
    const { verdict } = within(budget, budget.nodes / 2, (part) => solve(next, 'verdict', part));
    return verdict === 'winnable';
  });
  // To leave no pair at all is nothing to recommend it.
  return move && { move, why: open > 0 ? { kind: 'keepsOpen', pairs: open } : undefined };
}
