import { chainsByStretch } from '../../../game/chain.ts';
import type { ChallengeScore } from '../../../game/challenge.ts';
import { isComeback, type Game } from '../../../game/game.ts';
import { repeated, triesThatCount } from '../../../game/help.ts';
import type { Result } from '../../../game/statistics.ts';
import { numbersOn } from '../../../rules/board.ts';
import { slotOf } from '../../routing/place.ts';
import type { Context, Sequence } from '../sequence.ts';
import { single } from './single.ts';

/** One board a day. Each fresh start is another try, and the first clear is final. */
export const days: Sequence = {
  ...single,
  name: 'days',
  load: ({ place, records }) => records.results.loadAround(slotOf(place)),
  restart: (game, { deal }) => afterTry(game, deal()),
  goBack: (from, to) => (from.outcome === 'playing' ? to : afterTry(from, to)),

  markIfKnown(game, { place, progress }) {
    const wasCleared = game.outcome !== 'won' && progress.resultAt(place)?.left === 0;
    return wasCleared || game.tries?.includes(0) ? repeated(game) : game;
  },

  record(game, context, findings) {
    if (!game.isRepeat) single.record(game, context, findings);
  },

  challengeScore(game, context) {
    const day = dayOf(game, context);
    if (day.left > 0 && game.outcome === 'playing') return undefined;
    const chain = day.left === 0 && day.chains?.length ? Math.max(...day.chains) : undefined;
    return scoreOfDay(game, { ...day, chain, try: day.tries.length + 1 });
  },

  recordedScore(game, { place, progress }) {
    const result = progress.resultAt(place);
    return result?.try === undefined ? undefined : scoreOfDay(game, { ...result, try: result.try });
  },
};

/** How a day stands. */
export interface Day {
  /** The numbers that each try left, before the one that `left` is of. */
  readonly tries: readonly number[];
  readonly left: number;
  readonly score: number;
  readonly adds: number;
  readonly assisted: boolean;
  readonly isComeback: boolean;
  /** The longest chain in each stretch of moves. A clear that was recorded without them has none. */
  readonly chains?: readonly number[];
}

/** The day's first clear. Until there is one, the try in play. */
export function dayOf(game: Game, { place, progress }: Pick<Context, 'place' | 'progress'>): Day {
  const result = progress.resultAt(place);
  const first = result?.left === 0 ? result : undefined;
  return {
    tries: first?.clear?.tries ?? triesThatCount(game),
    left: first ? 0 : numbersOn(game.position.board).length,
    score: first?.clear?.score ?? game.position.score,
    adds: first?.clear?.adds ?? game.position.adds,
    assisted: (first ?? game).assisted,
    chains: first ? first.clear?.chains : chainsByStretch(game),
    isComeback: first ? !!first.comeback : isComeback(game),
  };
}

/** With Adds, a day is compared by its score. Otherwise every clear scores the same. */
function scoreOfDay(
  { rules }: Game,
  day: Pick<Result, 'left' | 'assisted' | 'score' | 'chain'> & { readonly try: number },
): ChallengeScore {
  const { assisted: helped, left, chain } = day;
  return rules.add
    ? { value: day.score ?? 0, helped, left }
    : { value: left, tries: day.try, helped, chain };
}

/** A try begins with a move, so going back twice in a row ends only one. */
function afterTry({ moves, position, tries = [], isBetweenTries }: Game, next: Game): Game {
  const wasBegun = moves.length > 0 && !isBetweenTries;
  const left = numbersOn(position.board).length;
  return { ...next, tries: wasBegun ? [...tries, left] : tries, isBetweenTries: true };
}
