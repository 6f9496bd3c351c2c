import { isCleared } from '../../rules/moves.ts';
import type { Replay } from '../../rules/replay.ts';
import { isTrap, type Fork } from '../answers.ts';
import { measureOpening, findSlip } from '../classic/measures.ts';
import { nodesForReasons, type Expert } from '../expert.ts';
import type { Measures } from '../habits.ts';
import { reviewBudget } from './review.ts';
import { findForks } from './forks.ts';
import { findTurningPoint } from './turning-point.ts';
import { within } from '../verdict.ts';

/** One right pair of two is only the toss of a coin. */
const FEWEST_FOR_ESCAPE = 3;

function narrowestEscape(forks: readonly Fork[]): Measures['escape'] {
  return forks
    .filter(({ legal, losing }) => legal >= FEWEST_FOR_ESCAPE && losing.length === legal - 1)
    .map(({ index, legal }) => ({ index, legal }))
    .sort((a, b) => b.legal - a.legal)[0];
}

/** How an ended game was played. What does not apply is left out, as this is stored. */
export function measure(expert: Expert, replay: Replay): Measures {
  if (expert.rules.add) return { traps: 0 };
  const budget = reviewBudget(expert);
  const turn = within(budget, expert.nodes, (part) => findTurningPoint(expert, replay, part));
  const passed = findForks(expert, replay, turn, budget).filter(
    ({ index }) => turn.verdicts[index + 1] === 'winnable',
  );
  const escape = isCleared(replay.last.board) && narrowestEscape(passed);
  const dangers = { traps: passed.filter(isTrap).length, ...(escape && { escape }) };
  if (expert.rules.id !== 'classic') return dangers;

  const slip = turn.lostAt
    ? findSlip(expert.solve, replay, turn.lostAt, { nodes: nodesForReasons(expert) })
    : undefined;
  return { ...measureOpening(replay), ...dangers, ...(slip && { slip }) };
}
