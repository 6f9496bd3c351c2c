import type { Board } from '../rules/board.ts';
import {
  applyMove,
  outcomeOf,
  positionAfter,
  startingPosition,
  type Outcome,
} from '../rules/moves.ts';
import type { Random } from '../rules/random.ts';
import type { Move, Position, RuleSet, RulesId, Step } from '../rules/rule-set.ts';

/** What earlier boards of the same run earned. */
export interface Carried {
  readonly score: number;
  readonly pairs: number;
  readonly boards: number;
}

const NOTHING_CARRIED: Carried = { score: 0, pairs: 0, boards: 0 };

/** Far beyond any play, and far enough below 2^53 that every score stays exact. */
export const MOST_CARRIED = 1e12;

/** What holds across the boards of a run, in Lines or Survival. */
export interface Run {
  /** Decides every board. */
  readonly seed: string;
  /** When. It tells this play of the seed from any other. */
  readonly began: number;
  /** The mode's best score at that time, if it was known. */
  readonly bestBefore?: number;
  /** Set if an earlier board had help, or the player has gone back or met these boards before. */
  readonly helped?: true;
  /** How often play has gone back from an ending. Each time begins a result beside the last. */
  readonly retries?: number;
  /** Set if it began before there were stages, so that its seed does not give its first boards. */
  readonly isCarriedOver?: true;
  /** In a run with lives: the earlier boards that each cost one, in the notation of links. */
  readonly misses?: readonly string[];
}

/** All that is stored of a game. The rest comes from replaying it. */
export interface GameRecord {
  /** Kept through undo and retry, so that statistics count the game once. */
  readonly id: string;
  readonly start: Board;
  /** Adds that had been used before the board was shared. */
  readonly spentAdds?: number;
  /** What its points are multiplied by. A Lines board from a link has none. */
  readonly stage?: number;
  readonly run?: Run;
  /** In Ladder: which puzzle of the bank this is, and that puzzle's rating. */
  readonly rated?: { readonly puzzle: number; readonly rating: number };
  readonly carried: Carried;
  readonly moves: readonly Move[];
  /** The undo snapshot: the move count below which the one-step Undo cannot go. */
  readonly undoFloor: number;
  readonly assisted: boolean;
  /** Set if it had help after it was lost, which counts as soon as play goes back. */
  readonly isHelpDue?: true;
  /** Set if its result was final before this play. */
  readonly isRepeat?: true;
  /** Set once a lost game has been taken up again as a puzzle: the move count that it was set at. */
  readonly comebackAt?: number;
  /** Set if the winning move of a comeback has been shown. */
  readonly hinted?: true;
  /** In a Daily: the numbers that each earlier try left. */
  readonly tries?: readonly number[];
  /** In a Daily: set from the end of one try until the first move of the next. */
  readonly isBetweenTries?: true;
}

export interface Game extends GameRecord {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly outcome: Outcome;
}

export function newGameId(random: Random): string {
  return [0, 1].map(() => random().toString(36).slice(2, 9)).join('');
}

export function firstPosition({ start, carried, stage, spentAdds = 0 }: GameRecord): Position {
  return {
    ...startingPosition(start),
    score: carried.score,
    pairs: carried.pairs,
    adds: spentAdds,
    ...(stage && { stage }),
  };
}

/** The game as plain data, which can be sent to the solver's worker. */
export function logOf(game: Game): { rules: RulesId; start: Position; moves: readonly Move[] } {
  return { rules: game.rules.id, start: firstPosition(game), moves: game.moves };
}

/** Rebuilds a game from its record. Throws a Refusal at the first illegal move. */
export function replay(rules: RuleSet, record: GameRecord): Game {
  const position = positionAfter(rules, firstPosition(record), record.moves);
  return { ...record, rules, position, outcome: outcomeOf(rules, position) };
}

/** What a game is dealt with, beside its board. */
export type Setup = Partial<Pick<GameRecord, 'carried' | 'spentAdds' | 'stage' | 'run' | 'rated'>>;

export function startGame(
  rules: RuleSet,
  id: string,
  start: Board,
  { carried = NOTHING_CARRIED, spentAdds, stage, run, rated }: Setup = {},
): Game {
  const setting = { carried, spentAdds, stage, run, rated };
  return replay(rules, { id, start, ...setting, moves: [], undoFloor: 0, assisted: false });
}

/** The game after a move, with what the move did; undefined if the move is not legal. */
export function withMove(game: Game, move: Move): { game: Game; step: Step } | undefined {
  const step = applyMove(game.rules, game.position, move);
  if (!step) return undefined;
  return {
    step,
    game: {
      ...game,
      moves: [...game.moves, move],
      undoFloor: game.moves.length,
      isBetweenTries: undefined,
      position: step.position,
      outcome: outcomeOf(game.rules, step.position),
    },
  };
}

export function canUndo(game: Game, relaxed: boolean): boolean {
  return game.moves.length > (relaxed ? 0 : game.undoFloor);
}

/** The game at an earlier move count. Whether that is help is for help.ts to say. */
export function backTo(game: Game, moveCount: number): Game {
  return replay(game.rules, {
    ...game,
    moves: game.moves.slice(0, moveCount),
    undoFloor: moveCount,
  });
}

/** What Moves showed after so many of a game's moves. An Add is not counted. */
export function movesShownAt({ carried, moves }: Game, moveCount: number): number {
  return carried.pairs + moves.slice(0, moveCount).filter((move) => move !== 'add').length;
}

/** What the last move did. */
export function lastStep(game: Game): Step | undefined {
  const last = game.moves.at(-1);
  return last && withMove(backTo(game, game.moves.length - 1), last)?.step;
}

/** The same board from the start, as a fresh attempt at the same game. */
export function retry(game: Game): Game {
  return {
    ...startGame(game.rules, game.id, game.start, game),
    tries: game.tries,
    isRepeat: game.isRepeat,
  };
}

/** What a board hands on to the next of its run. */
export function carriedFrom({ position, carried }: Game): Carried {
  const [score, pairs, boards] = [position.score, position.pairs, carried.boards + 1].map((total) =>
    Math.min(total, MOST_CARRIED),
  );
  return { score, pairs, boards };
}

export function isUnderWay(game: Game): boolean {
  return game.moves.length > 0 && game.outcome === 'playing';
}

export function startsAlike(game: Game, other: Game): boolean {
  return String(game.start.cells) === String(other.start.cells);
}

/** Whether `game` is `other`, or the same game further on. */
export function continues(game: Game, other: Game): boolean {
  return (
    game.id === other.id &&
    other.moves.every((move, index) => String(move) === String(game.moves[index]))
  );
}

export function isAtSameMove(game: Game, other: Game): boolean {
  return game.moves.length === other.moves.length && continues(game, other);
}

export function isComeback({ outcome, comebackAt }: Game): boolean {
  return outcome === 'won' && comebackAt !== undefined;
}
