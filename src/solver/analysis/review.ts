import { oddFamilies } from '../../rules/families.ts';
import type { Replay } from '../../rules/replay.ts';
import type { Review } from '../answers.ts';
import { nodesForReasons, studyLoss, type Expert, type LossStudy } from '../expert.ts';
import { findForks } from './forks.ts';
import { plainestWin, type Win } from './missed-chance.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';
import { within, type Budget } from '../verdict.ts';

/** The verdicts may take their usual share, and still leave some for the loss and the forks. */
export function reviewBudget(expert: Expert): Budget {
  return { nodes: expert.nodes + 3 * nodesForReasons(expert) };
}

/** Where searches often give up, the win that is in hand will do. */
function winInstead(
  expert: Expert,
  replay: Replay,
  { index, line }: NonNullable<TurningPoint['lastChance']>,
  { loss, closest }: Partial<LossStudy>,
  budget: Budget,
): Win {
  const played = replay.moves[index];
  if (!loss || played === 'add' || expert.rationed) return { line };
  const mistake = { start: replay.at(index), played, loss, closest: closest?.line ?? [] };
  return within(budget, nodesForReasons(expert) / 2, (part) =>
    plainestWin(expert, mistake, line, part),
  );
}

/** Yields ever fuller reviews, what matters most first, so that a screen can fill in. */
export function* review(expert: Expert, replay: Replay): Generator<Review, void> {
  const budget = reviewBudget(expert);
  let turn = within(budget, expert.nodes, (part) => findTurningPoint(expert, replay, part));
  const { verdicts, lastChance, lostAt } = turn;
  let known: Review = { verdicts, done: false };
  let study: Partial<LossStudy> = {};

  if (lostAt !== undefined) {
    const position = replay.at(lostAt);
    study = studyLoss(expert, position, budget);
    const { loss, closest } = study;
    // An Add evens out every family, so an odd count is no reason there.
    const odd = expert.rules.add ? [] : oddFamilies(position.board);
    const fromTheStart = { oddFamilies: odd, fewestLeft: closest?.fewestLeft };
    known = { ...known, loss, neverWinnable: lostAt === 0 ? fromTheStart : undefined };
  }
  if (lastChance) {
    const { index } = lastChance;
    const {
      line,
      chance,
      loss = known.loss,
    } = winInstead(expert, replay, lastChance, study, budget);
    turn = { ...turn, lastChance: { index, line } };
    known = { ...known, lastChance: { index, move: line[0] }, line, chance, loss };
  }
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
