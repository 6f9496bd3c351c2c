/** What the review shows and says at one position of a game. */
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { isCleared } from '../../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../../rules/rule-set.ts';
import { isTrap, type Fork, type Review } from '../../../solver/answers.ts';
import { castAfter } from '../../coach/cast.ts';
import { castOf, cause, missed } from '../../coach/cause.ts';
import { cure, win } from '../../coach/cure.ts';
import { drawMoves, type MarkedMoves } from '../../coach/paths.ts';
import type { Explanation } from '../../coach/scene.ts';
import { bestTry, effect, trouble, type Story, type Turn } from '../../coach/story.ts';

/** One position of a game, and the move that was played there unless it is the last. */
export interface Moment {
  readonly rules: RuleSet;
  readonly index: number;
  readonly position: Position;
  readonly turn?: Turn;
}

export function forkAt({ forks }: Review, index: number): Fork | undefined {
  return forks?.find((fork) => fork.index === index);
}

/** Where a game that was not won has its story: at the last chance, or at a start that was lost. */
export function storyIndex({ lastChance, loss }: Review): number | undefined {
  if (lastChance) return lastChance.move && lastChance.index;
  return loss && 0;
}

export function captionAt(review: Review, index: number): string {
  const words = t.review;
  const last = review.verdicts.length - 1;
  const [here, next] = review.verdicts.slice(index);
  const fork = forkAt(review, index);
  let standing = fork && isTrap(fork) ? words.trap : words.verdicts[here];
  if (here === 'winnable' && next === 'lost') standing = words.turningPoint;
  if (here === 'lost' && index > 0) return words.after(index, last, standing);
  return index < last ? words.step(index + 1, last, standing) : words.end(standing);
}

/** How the game was lost, told at `storyIndex`. */
export function* lossStory(review: Review, { rules, index, position, turn }: Moment): Story {
  const { loss, line, chance } = review;
  if (!line || !turn) {
    return yield* trouble(rules, position, loss!, { text: t.review.neverWinnable });
  }
  yield cause(turn, loss ? t.review.lostAt(index + 1) : t.review.lastSure, !!loss);
  const cast = loss && chance ? castOf(turn, loss, chance) : {};
  const fork = forkAt(review, index);
  const hasJam = chance && loss && 'attempt' in loss;
  if (hasJam) {
    const { move, step } = turn;
    yield* bestTry(rules, step.position, loss.attempt, castAfter(cast, move, step.shifts), turn);
    yield missed(turn, cast, chance, line, fork?.losing);
  } else if (loss) yield* effect(turn, loss);
  const isOnly = fork && fork.losing.length === fork.legal - 1;
  yield* cure(turn, line, cast, chance, {
    intro: hasJam ? undefined : t.story.rewound,
    rarity: isOnly ? t.reasons.onlyWinner(fork.legal) : undefined,
  });
}

/** What comes of a pair that the player picks in the review. `outcome` reviews that move alone. */
export function* trialStory(turn: Turn, { verdicts: [, verdict], loss, line }: Review): Story {
  if (verdict === 'lost')
    return yield* effect(turn, loss ?? { kind: 'exhausted' }, t.coach.mistake);
  const { position } = turn.step;
  const wins = verdict === 'winnable';
  yield { position, after: turn, text: wins ? t.review.trialWins : t.review.lastSure };
  if (wins) yield* win(turn.rules, position, line!);
}

/** Whichever are fewer, the pairs that win or those that lose, and the words for them. */
function fewerOf({ winning, losing }: Fork): [MarkedMoves, string] {
  return losing.length < winning.length
    ? [{ moves: losing, mark: 'losing', sign: 'loses' }, t.review.crossesLose(losing.length)]
    : [{ moves: winning, mark: 'hint', sign: 'wins' }, t.review.ticksWin(winning.length)];
}

function describePlayed(move: Move, { board: { cells } }: Position): string {
  return move === 'add' ? t.story.added : t.review.playedPair(cells[move[0]], cells[move[1]]);
}

/** The move that was played and, at a fork, how the others would have done. */
export function explainMoment(
  review: Review,
  { rules, index, position, turn }: Moment,
): Explanation {
  const words = t.review;
  if (isCleared(position.board)) return { text: t.notices.won };
  const verdict = review.verdicts[index];
  const fork = forkAt(review, index);
  const [others, aboutOthers] = fork ? fewerOf(fork) : [];
  const played: MarkedMoves = { moves: turn ? [turn.move] : [], mark: 'played' };
  return {
    ...drawMoves(rules, position.board, others ? [played, others] : [played]),
    text: sentences(
      fork ? isTrap(fork) && words.passed : words.standings[verdict],
      turn && describePlayed(turn.move, position),
      aboutOthers,
      fork && words.tryAny,
    ),
  };
}
