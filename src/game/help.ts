/** What counts as help, and what as a try. docs/rules.md states both rules. */
import { numbersOn } from '../rules/board.ts';
import { backTo, startsAlike, type Game } from './game.ts';

/** How a place holds its games to account. */
export interface Terms {
  readonly countsTries: boolean;
  /** Otherwise a board that has been won can be played again for a clean win. */
  readonly helpOutlastsWin: boolean;
}

export function helped(game: Game): Game {
  return game.assisted ? game : { ...game, assisted: true };
}

/** A comeback is helped already, but with a hint the win is no longer the player's own find. */
export function hinted(game: Game): Game {
  return game.comebackAt === undefined || game.hinted ? helped(game) : { ...game, hinted: true };
}

/** One step back is free. Another, straight after it, is help. */
export function undone(game: Game, terms: Terms): Game {
  const moveCount = game.moves.length - 1;
  const earlier = leavingEnd(game, backTo(game, moveCount), terms);
  return moveCount < game.undoFloor ? helped(earlier) : earlier;
}

/** Back to a position that the coach has named. */
export function rewound(game: Game, moveCount: number, terms: Terms): Game {
  return helped(leavingEnd(game, backTo(game, moveCount), terms));
}

/** A losing move that the coach refuses never stood, so it ends no try. */
export function takenBack(game: Game, moveCount: number): Game {
  return helped(backTo(game, moveCount));
}

/** `fresh` in place of `game`, by Restart or a replay. `withHelpFrom` then hands on any help. */
export function startedOver(game: Game, fresh: Game, terms: Terms): Game {
  const next = afterTry(game, fresh, terms);
  if (game.run && fresh.run === game.run) return closingRun(next);
  return terms.helpOutlastsWin && game.assisted ? helped(next) : next;
}

/** Help belongs to the board until that has been won, whichever copy of the game had it. */
export function withHelpFrom(copies: readonly Game[], game: Game): Game {
  // Where help costs a life, it is paid for in the run that had it, and not again in a replay.
  const isCopy = (copy: Game): boolean =>
    game.run?.misses ? copy.id === game.id : startsAlike(copy, game);
  const wasHelped = (copy: Game): boolean =>
    copy.assisted && copy.outcome !== 'won' && isCopy(copy);
  return game.outcome !== 'won' && copies.some(wasHelped) ? helped(game) : game;
}

export function hasMoreTries({ tries = [] }: Game, other: Game): boolean {
  return tries.length > (other.tries?.length ?? 0);
}

/** A copy from elsewhere takes no try away from the game that it replaces. */
export function withTriesFrom(replaced: Game, game: Game): Game {
  return hasMoreTries(replaced, game) ? { ...game, tries: replaced.tries } : game;
}

/** Whether the day was cleared before, or the run played before, so that this changes nothing. */
export function isForFun({ tries = [], run }: Game): boolean {
  return tries.includes(0) || !!run?.isReplay;
}

export function setsRecords(game: Game): boolean {
  return !isForFun(game) && !game.run?.isClosed;
}

/** In Ladder and Survival, any help is a miss, and so is a losing move, which the coach takes back. */
export function trialOutcome({ assisted, outcome }: Game): 'solved' | 'missed' | undefined {
  if (assisted || outcome === 'lost') return 'missed';
  return outcome === 'won' ? 'solved' : undefined;
}

/** The numbers that each try left, before this one or before the first clear. */
export function triesThatCount({ tries = [] }: Game): readonly number[] {
  return tries.includes(0) ? tries.slice(0, tries.indexOf(0)) : tries;
}

function leavingEnd(game: Game, next: Game, terms: Terms): Game {
  if (game.outcome === 'playing') return next;
  return afterTry(game, game.outcome === 'lost' ? closingRun(next) : next, terms);
}

function closingRun(game: Game): Game {
  return game.run ? { ...game, run: { ...game.run, isClosed: true } } : game;
}

function afterTry({ moves, position, tries = [] }: Game, next: Game, terms: Terms): Game {
  if (!terms.countsTries) return next;
  const left = numbersOn(position.board).length;
  return { ...next, tries: moves.length > 0 ? [...tries, left] : tries };
}
