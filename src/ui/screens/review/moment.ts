/** What the review shows and says at one position of a game. */
import type { Game } from '../../../game/game.ts';
import { formatPercent, sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import type { Board } from '../../../rules/board.ts';
import type { Move } from '../../../rules/rule-set.ts';
import type { Review } from '../../../solver/answers.ts';
import type { Explanation } from '../../coach/loss.ts';
import { drawPaths, pathsOf } from '../../coach/paths.ts';
import { describePair } from '../../play/describe.ts';
import { cellsOf } from '../../play/marks.ts';

/** The position that `review.loss` is about. */
export function indexOfLoss({ loss, lastChance }: Review): number | undefined {
  return loss && (lastChance ? lastChance.index + 1 : 0);
}

/** A line that wins from a trap, or from the last chance. */
export function winningLineAt({ forks, lastChance, line }: Review, index: number): readonly Move[] {
  const trap = forks?.find((each) => each.index === index);
  return trap?.line ?? (lastChance?.index === index ? line : undefined) ?? [];
}

export function captionAt(review: Review, index: number): string {
  const words = t.review;
  const last = review.verdicts.length - 1;
  const [here, next] = review.verdicts.slice(index);
  const isTrap = review.forks?.some((trap) => trap.index === index);
  let standing = isTrap ? words.trap : words.verdicts[here];
  if (here === 'winnable' && next === 'lost') standing = words.turningPoint;
  if (here === 'lost' && index > 0) return words.after(index, last, standing);
  return index < last ? words.step(index + 1, last, standing) : words.end(standing);
}

function describeStanding({ verdicts, forgiveness }: Review, index: number): string {
  const share = forgiveness?.[index];
  return sentences(
    t.review.standings[verdicts[index]],
    !!share && t.review.forgiving(formatPercent(share)),
  );
}

function describePlayed(move: Move | undefined, { cells }: Board): string | undefined {
  return move === 'add'
    ? t.review.playedAdd
    : move && t.review.playedPair(cells[move[0]], cells[move[1]]);
}

/** The move that was played and, at a trap, every move that wins. */
export function explainMove(review: Review, game: Game, index: number, board: Board): Explanation {
  const words = t.review;
  const played: Move | undefined = game.moves[index];
  const trap = review.forks?.find((each) => each.index === index);
  const better = review.lastChance?.index === index ? review.lastChance.move : undefined;
  const winning = trap?.winning ?? (better ? [better] : []);

  let opening = trap ? words.passed : describeStanding(review, index);
  if (better) opening = review.verdicts[index + 1] === 'lost' ? words.losingMove : words.lastSure;
  else if (!played && game.outcome === 'won') opening = t.notices.won;
  const pairs = winning.filter((move) => move !== 'add');
  return {
    text: sentences(
      opening,
      describePlayed(played, board),
      pairs.length > 0 && words.dashedWin(pairs.length),
      winning.includes('add') && words.addWins,
    ),
    marks: { played: cellsOf(played), hint: winning.flatMap(cellsOf) },
    paths: drawPaths(board, [
      ...pathsOf(game.rules, board, played ? [played] : [], 'played'),
      ...pathsOf(game.rules, board, winning, 'hint'),
    ]),
    spoken: sentences(...pairs.map((move) => describePair(board, move))),
  };
}
