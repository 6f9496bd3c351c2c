import { isComeback } from '../game/game.ts';
import { triesThatCount } from '../game/help.ts';
import { numbersOn } from '../rules/board.ts';
import type { Play } from './play/play.ts';
import type { Progress } from './player/progress.ts';

/** How a day stands. */
export interface Day {
  /** The numbers that each try left, before the one that `left` is of. */
  readonly tries: readonly number[];
  readonly left: number;
  readonly score: number;
  readonly adds: number;
  readonly assisted: boolean;
  readonly isComeback: boolean;
}

/** The first clear of the day in play, which is final. Until there is one, the try in play. */
export function dayOf({ place, game }: Play, progress: Pick<Progress, 'firstClearAt'>): Day {
  const first = progress.firstClearAt(place);
  return {
    tries: first?.clear?.tries ?? triesThatCount(game),
    left: first ? 0 : numbersOn(game.position.board).length,
    score: first?.clear?.score ?? game.position.score,
    adds: first?.clear?.adds ?? game.position.adds,
    assisted: (first ?? game).assisted,
    isComeback: first ? !!first.comeback : isComeback(game),
  };
}
