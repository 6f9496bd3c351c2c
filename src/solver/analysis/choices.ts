import { legalPairs } from '../../rules/legal-pairs.ts';
import { applyMove, canAdd } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { Choices } from '../answers.ts';
import { nodesForReasons, type Expert } from '../expert.ts';
import { within, type Budget, type Verdict } from '../verdict.ts';

export function legalMoves(rules: RuleSet, position: Position): Move[] {
  const pairs = legalPairs(rules, position.board);
  return canAdd(rules, position) ? [...pairs, 'add'] : pairs;
}

/** A pair is the same move whichever of its numbers was picked first. */
function isSameMove(first: Move, second: Move): boolean {
  if (first === 'add' || second === 'add') return first === second;
  return first.every((cell) => second.includes(cell));
}

/** Sorts the legal moves by what they lead to. `winner` is one already proven, if any. */
export function sortChoices(
  expert: Expert,
  position: Position,
  budget: Budget,
  winner?: Move,
): Choices {
  const legal = legalMoves(expert.rules, position);
  const ration = expert.rationed ? budget.nodes / legal.length : nodesForReasons(expert);
  const verdicts = legal.map((move): Verdict => {
    if (winner && isSameMove(move, winner)) return 'winnable';
    if (budget.nodes <= 0) return 'unknown';
    const next = applyMove(expert.rules, position, move)!.position;
    return within(budget, ration, (part) => expert.solve(next, 'verdict', part)).verdict;
  });
  return {
    legal,
    winning: legal.filter((_, index) => verdicts[index] === 'winnable'),
    losing: legal.filter((_, index) => verdicts[index] === 'lost'),
  };
}
