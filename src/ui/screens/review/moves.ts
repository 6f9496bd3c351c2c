/** What the review shows and says at a position that is no part of a loss's explanation. */
import { movesShownAt, type Game } from '../../../game/game.ts';
import { t } from '../../../i18n/locale.ts';
import { isCleared } from '../../../rules/moves.ts';
import type { Position } from '../../../rules/rule-set.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import { drawMoves } from '../../coach/paths.ts';
import type { CoachScene } from '../../coach/scene.ts';

/** Moves are counted as the stats row counts them, so an Add has no number of its own. */
export function captionAt(game: Game, review: Review, index: number): string {
  const words = t.review;
  const [here, next] = review.verdicts.slice(Math.min(index, game.moves.length));
  if (index >= game.moves.length) return words.end(words.verdicts[here]);
  const fork = review.forks?.find((each) => each.index === index);
  let standing = fork && isTrap(fork) ? words.trap : words.verdicts[here];
  if (here === 'winnable' && next === 'lost') standing = words.turningPoint;
  const [before, all] = [movesShownAt(game, index), game.position.pairs];
  const isAfter = game.moves[index] === 'add' || (here === 'lost' && index > 0);
  return isAfter ? words.after(before, all, standing) : words.step(before + 1, all, standing);
}

/** The move that was played and, at a fork, whichever are fewer: the pairs that win or those that lose. */
export function sceneAt(
  { rules, moves }: Game,
  review: Review,
  index: number,
  { board }: Position,
): CoachScene {
  const words = t.review;
  const { winning = [], losing = [] } = review.forks?.find((each) => each.index === index) ?? {};
  const played = moves.slice(index, index + 1);
  const marksLosers = losing.length < winning.length;
  const isUnsure =
    review.verdicts[index] === 'winnable' && review.verdicts[index + 1] === 'unknown';
  let text = isUnsure ? words.lastSure : words.standings[review.verdicts[index]];
  if (losing.length > 0)
    text = marksLosers ? words.pairsLose(losing.length) : words.pairsWin(winning.length);
  if (isCleared(board)) text = t.notices.won;
  return {
    ...drawMoves(rules, board, marksLosers ? { played, losing } : { played, hint: winning }),
    notice: { text, tone: 'coach' },
  };
}
