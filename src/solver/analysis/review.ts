import type { Replay } from '../../rules/replay.ts';
import type { Review } from '../answers.ts';
import { nodesForReasons, type Expert } from '../expert.ts';
import { within, type Budget } from '../verdict.ts';
import { explain } from './explain.ts';
import { findForks } from './forks.ts';
import { findTurningPoint } from './turning-point.ts';

/** The verdicts may take their usual share, and still leave some for the loss and the forks. */
export function reviewBudget(expert: Expert): Budget {
  return { nodes: expert.nodes + 3 * nodesForReasons(expert) };
}

/** Yields ever fuller reviews, what matters most first, so that a screen can fill in. */
export function* review(expert: Expert, replay: Replay): Generator<Review, void> {
  const budget = reviewBudget(expert);
  const turn = within(budget, expert.nodes, (part) => findTurningPoint(expert, replay, part));
  const { verdicts, lastChance } = turn;
  let known: Review = {
    verdicts,
    lastChance: lastChance && { index: lastChance.index, move: lastChance.line[0] },
    loss: within(budget, nodesForReasons(expert), (part) => explain(expert, replay, turn, part)),
    done: false,
  };
  yield known;

  const { forgiveness } = expert;
  if (forgiveness) {
    const shares = verdicts.map((verdict, index) =>
      verdict === 'lost' ? 0 : forgiveness(replay.at(index).board),
    );
    known = { ...known, forgiveness: shares };
    yield known;
  }

  yield { ...known, forks: findForks(expert, replay, turn, budget), done: true };
}
