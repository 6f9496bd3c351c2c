import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import { oddFamilyLoss } from '../family-cells.ts';
import type { Attempt, Knot, Loss } from '../reasons.ts';
import { within, type Budget } from '../verdict.ts';
import { simplestAttempt } from './attempt.ts';
import { findCrossing } from './jams.ts';
import { findKnot } from './knots.ts';

const NODES_FOR_ATTEMPTS = 2000;

export function explainClassic(
  { board }: Position,
  closest: readonly Move[],
  budget: Budget,
): Loss {
  const odd = oddFamilyLoss(board);
  if (odd) return odd;
  const knot = findKnot(board, budget);
  const focus = knot ? doomedFamilies(knot, board) : [];
  const pairs = closest.filter((move) => move !== 'add');
  // Two pairs that are crossed already need no showing.
  const jam = knot?.shape === 'twoPairs' && findCrossing(board, focus);
  const attempt: Attempt = jam
    ? { moves: [], isBest: true, jam }
    : within(budget, NODES_FOR_ATTEMPTS, (part) => simplestAttempt(board, pairs, focus, part));
  return knot ? { kind: 'knot', ...knot, attempt } : { kind: 'deadEnd', attempt };
}

/** Those with a number that is known never to go. */
function doomedFamilies(knot: Knot, board: Board): readonly number[] {
  if (knot.shape === 'cutOff') return [familyOf(board.cells[knot.cell])];
  return knot.shape === 'twoPairs' ? knot.families : [];
}
