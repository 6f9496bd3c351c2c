import { continues, isAtSameMove, startsAlike, type Game } from './game.ts';
import { helped, withHelpFrom } from './help.ts';
import { isRunOver } from './run.ts';

/** All that is kept at one place. */
export interface Save {
  readonly game: Game;
  /** Games that this one pushed aside, the latest first. They can come back until the next move. */
  readonly displaced: readonly Game[];
}

/** Each Restart or import adds at most two, and a move clears them, so play stays well below this. */
export const MOST_DISPLACED = 50;

export function gamesIn({ game, displaced }: Save): Game[] {
  return [game, ...displaced];
}

/** Whether the player would lose anything with it. A cleared board of a run still holds the run. */
function isWorthKeeping({ moves, carried, outcome, run }: Game): boolean {
  return (moves.length > 0 || carried.boards > 0) && (outcome !== 'won' || !!run);
}

export function isInProgress(game: Game): boolean {
  return isWorthKeeping(game) && game.outcome !== 'lost' && !isRunOver(game);
}

/** Gives `save` itself if none of its games changes. */
function mapGames(save: Save, change: (game: Game) => Game): Save {
  const before = gamesIn(save);
  const [game, ...displaced] = before.map(change);
  const isSame = [game, ...displaced].every((each, index) => each === before[index]);
  return isSame ? save : { game, displaced };
}

export function sharingHelp(save: Save, copies: readonly Game[]): Save {
  return mapGames(save, (game) => withHelpFrom(copies, game));
}

/** For help that was had elsewhere, on a position from the game with this id. */
export function withHelpOn(save: Save, id: string): Save {
  return mapGames(save, (game) => (game.id === id && game.outcome !== 'won' ? helped(game) : game));
}

/** The same save, with its game in play changed. */
export function withGame({ displaced }: Save, game: Game): Save {
  const save = { game, displaced };
  return sharingHelp(save, gamesIn(save));
}

/** On to the next board. No other copy of the one that is left can come back. */
export function movedOn({ game, displaced }: Save, next: Game): Save {
  return { game: next, displaced: displaced.filter(({ id }) => id !== game.id) };
}

/** A deal with no move standing can be brought back too, unless a game with moves is waiting. */
export function restarted(save: Save, fresh: Game): Save {
  const next = makeSave(fresh, gamesIn(save));
  const losesDeal = save.game.outcome === 'playing' && !startsAlike(save.game, fresh);
  return next.displaced.length === 0 && losesDeal ? { ...next, displaced: [save.game] } : next;
}

/** Puts `game` in play, and keeps those of `others` that are worth keeping, once each. */
export function makeSave(game: Game, others: readonly Game[]): Save {
  const all = [game, ...others];
  const isFirstCopy = (each: Game, index: number): boolean =>
    all.findIndex((other) => isAtSameMove(each, other)) === index;
  const [first, ...displaced] = all
    .filter((each, index) => index === 0 || (isWorthKeeping(each) && isFirstCopy(each, index)))
    .map((each) => withHelpFrom(all, each));
  return { game: first, displaced: displaced.slice(0, MOST_DISPLACED) };
}

/**
 * For a tab whose save turns out to be stale. What is stored stays in play, unless mine is that game
 * further on. Any other moves of mine can be brought back.
 */
export function mergeSaves(stored: Save, mine: Save): Save {
  const isAhead = continues(mine.game, stored.game) && !continues(stored.game, mine.game);
  const [winner, loser] = isAhead ? [mine, stored] : [stored, mine];
  const unseen = gamesIn(loser).filter((game) => !continues(winner.game, game));
  const merged = makeSave(withHelpFrom(gamesIn(loser), winner.game), [
    ...unseen,
    ...winner.displaced,
  ]);
  const isUnchanged =
    merged.game === stored.game && merged.displaced.length === stored.displaced.length;
  return isUnchanged ? stored : merged;
}
