import { oddFamilies } from '../rules/families.ts';
import type { Replay } from '../rules/replay.ts';
import type { Review } from './answers.ts';
import { nodesForReasons, studyLoss, type Expert } from './expert.ts';
import { findForks } from './forks.ts';
import { nearestWin } from './nearest-win.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';
import { within, type Budget } from './verdict.ts';

/** The verdicts may take their usual share, and still leave some for the loss and the forks. */
export function reviewBudget(expert: Expert): Budget {
  return { nodes: expert.nodes + 3 * nodesForReasons(expert) };
}

/** Where searches often give up, the win that is in hand will do. */
function withNearestWin(
  expert: Expert,
  replay: Replay,
  turn: TurningPoint,
  budget: Budget,
): TurningPoint {
  if (!turn.lastChance || !turn.lostAt || expert.rationed) return turn;
  const { index, line: known } = turn.lastChance;
  const played = replay.moves[index];
  if (played === 'add') return turn;
  const line = within(budget, nodesForReasons(expert) / 4, (part) =>
    nearestWin(expert, replay.at(index), played, known, part),
  );
  return { ...turn, lastChance: { index, line } };
}

/** Yields ever fuller reviews, what matters most first, so that a screen can fill in. */
export function* review(expert: Expert, replay: Replay): Generator<Review, void> {
  const budget = reviewBudget(expert);
  const found = within(budget, expert.nodes, (part) => findTurningPoint(expert, replay, part));
  const turn = withNearestWin(expert, replay, found, budget);
  const { verdicts, lastChance, lostAt } = turn;
  let known: Review = {
    verdicts,
    lastChance: lastChance && { index: lastChance.index, move: lastChance.line[0] },
    line: lastChance?.line,
    done: false,
  };

  if (lostAt !== undefined) {
    const position = replay.at(lostAt);
    const { loss, closest } = studyLoss(expert, position, budget);
    // An Add evens out every family, so an odd count is no reason there.
    const odd = expert.rules.add ? [] : oddFamilies(position.board);
    const fromTheStart = { oddFamilies: odd, fewestLeft: closest?.fewestLeft };
    known = { ...known, loss, neverWinnable: lostAt === 0 ? fromTheStart : undefined };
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
