/** What counts as help. docs/rules.md states the rule. */
import { backTo, canUndo, startsAlike, type Game } from './game.ts';

/** A lost game's result is what it was when it ended, so help then counts against what follows. */
export function helped(game: Game): Game {
  if (game.assisted) return game;
  if (game.outcome !== 'lost') return { ...game, assisted: true };
  return game.isHelpDue ? game : { ...game, isHelpDue: true };
}

/** A comeback is helped already, but with a hint the win is no longer the player's own find. */
export function hinted(game: Game): Game {
  const spoilsComeback = game.comebackAt !== undefined || game.outcome === 'lost';
  return helped(spoilsComeback && !game.hinted ? { ...game, hinted: true } : game);
}

/** One step back is free. Another, straight after it, is help. */
export function undone(game: Game): Game {
  const moveCount = game.moves.length - 1;
  const earlier = backTo(game, moveCount);
  return moveCount < game.undoFloor || game.isHelpDue ? helped(earlier) : earlier;
}

/** Back to a position that the coach has named. */
export function rewound(game: Game, moveCount: number): Game {
  return helped(backTo(game, moveCount));
}

/** Help belongs to the board until that has been won, whichever copy of the game had it. */
export function withHelpFrom(copies: readonly Game[], game: Game): Game {
  // Where help costs a life, it is paid for in the run that had it, and not again in a replay.
  const isCopy = (copy: Game): boolean =>
    game.run?.misses ? copy.id === game.id : startsAlike(copy, game);
  const wasHelped = (copy: Game): boolean =>
    (copy.assisted || !!copy.isHelpDue) && copy.outcome !== 'won' && isCopy(copy);
  return game.outcome !== 'won' && copies.some(wasHelped) ? helped(game) : game;
}

/** For a Daily that is cleared or a puzzle that is rated already, whose result is final. */
export function repeated(game: Game): Game {
  return game.isRepeat ? game : { ...game, isRepeat: true };
}

/** In Ladder and Survival, any help is a miss, and so is a losing move, which the coach takes back. */
export function puzzleStanding({ assisted, outcome }: Game): 'playing' | 'solved' | 'missed' {
  if (assisted || outcome === 'lost') return 'missed';
  return outcome === 'won' ? 'solved' : 'playing';
}

/** Ladder and Survival allow one Undo even in relaxed play, as a second is help, and so a miss. */
export function canUndoInPuzzle(game: Game): boolean {
  return game.outcome === 'playing' && canUndo(game, false);
}

export function hasMoreTries({ tries = [] }: Game, other: Game): boolean {
  return tries.length > (other.tries?.length ?? 0);
}

/** A copy from elsewhere takes no try away from the game that it replaces. */
export function withTriesFrom(replaced: Game, game: Game): Game {
  return hasMoreTries(replaced, game) ? { ...game, tries: replaced.tries } : game;
}

/** The numbers that each try left, before this one or before the first clear. */
export function triesThatCount({ tries = [] }: Game): readonly number[] {
  return tries.includes(0) ? tries.slice(0, tries.indexOf(0)) : tries;
}
