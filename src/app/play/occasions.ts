/** The occasions that are marked with words and a sound of their own. */
import { longestChain } from '../../game/chain.ts';
import type { Game } from '../../game/game.ts';
import type { RatingChange } from '../../game/ladder.ts';
import { isRunOver } from '../../game/run.ts';
import { CHAPTER_SIZE, chapterOf } from '../../game/series.ts';
import { isCleanWin } from '../../game/statistics.ts';
import { digitsOn } from '../../rules/board.ts';
import type { Progress } from '../player/progress.ts';
import type { Results } from '../player/results.ts';
import type { MoveEvent } from './play-event.ts';
import type { Play } from './play.ts';

/** A player who wins this many of so many Classic games without help is told of Ladder. */
const [LADDER_WINS, LADDER_GAMES] = [7, 10];

/** Each is also the name of its sound. */
export type Occasion = 'best' | 'chapter' | 'finale' | 'bonus';

/** What makes an ending more than a win or a loss, if anything is known to. */
export function occasionOf(
  { place, game, mode, score }: Play,
  progress: Progress,
): Occasion | undefined {
  const { results } = progress;
  if (isRunOver(game)) {
    const isBest = score > (game.run?.bestBefore ?? Infinity) && score === progress.bestAt(place);
    return isBest ? 'best' : undefined;
  }
  if (game.outcome !== 'won') return undefined;
  if (game.stage) return 'bonus';
  if (place.kind !== 'link' && results && isLongestChain(game, results)) return 'best';
  if (place.kind !== 'level' || !results) return undefined;
  const levels = mode.series?.count;
  if (+place.puzzle === levels || results.winsIn(place.mode) === levels) return 'finale';
  const solved = results.solvedIn(place.mode, chapterOf(+place.puzzle));
  return solved === CHAPTER_SIZE ? 'chapter' : undefined;
}

/** A first chain has nothing to beat. */
function isLongestChain(game: Game, { chained }: Results): boolean {
  const chain = game.isRepeat ? undefined : longestChain(game);
  const isBeaten = (result: (typeof chained)[number]): boolean =>
    result.id === game.id ? chain === result.chain : chain! > result.chain;
  return !!chain && chained.length > 1 && chained.every(isBeaten);
}

/** What the puzzle in play did to the rating. A copy from a backup may have had another outcome. */
export function ratingChangeOf(
  { game, standing }: Play,
  { ladder }: Progress,
): RatingChange | undefined {
  const change = game.rated && !game.isRepeat ? ladder?.changeBy(game.id) : undefined;
  return change && standing === (change.change > 0 ? 'solved' : 'missed') ? change : undefined;
}

/** The digits that a pair was the last of, short of clearing the board. */
export function digitsGoneBy({ before, step }: MoveEvent): number[] {
  const left = digitsOn(step.position.board);
  return left.length > 0 ? digitsOn(before.board).filter((digit) => !left.includes(digit)) : [];
}

export function isReadyForLadder({ results, ladder }: Progress): boolean {
  const recent = results?.playedIn('classic').slice(-LADDER_GAMES) ?? [];
  return ladder?.played === 0 && recent.filter(isCleanWin).length >= LADDER_WINS;
}
