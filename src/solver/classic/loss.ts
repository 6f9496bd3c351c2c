import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import { oddFamilyLoss } from '../analysis/family-cells.ts';
import type { Continuation, Knot, Loss } from '../reasons.ts';
import { within, type Budget } from '../verdict.ts';
import { deadEnds, type Telling } from './attempt.ts';
import { findCrossing } from './jams.ts';
import { findKnot } from './knots.ts';

const NODES_FOR_ATTEMPTS = 4000;
/** A review may show a try that leaves one pair more than the best, if its cause is plainer. */
const SLACK = 2;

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
  const attempt: Continuation = jam
    ? { moves: [], isBest: true, jam }
    : within(budget, NODES_FOR_ATTEMPTS, (part) => deadEnds(board, pairs, focus, part))[0].attempt;
  return knot ? { kind: 'knot', ...knot, attempt } : { kind: 'deadEnd', attempt };
}

/** The ways in which a review may show a lost board getting stuck. */
export function tellingsOf(
  { board }: Position,
  loss: Loss,
  closest: readonly Move[],
  budget: Budget,
): Telling[] {
  const focus = loss.kind === 'knot' ? doomedFamilies(loss, board) : [];
  const pairs = closest.filter((move) => move !== 'add');
  return within(budget, NODES_FOR_ATTEMPTS, (part) => deadEnds(board, pairs, focus, part, SLACK));
}

/** Those with a number that is known never to go. */
function doomedFamilies(knot: Knot, board: Board): readonly number[] {
  if (knot.shape === 'cutOff') return [familyOf(board.cells[knot.cell])];
  return knot.shape === 'twoPairs' ? knot.families : [];
}
