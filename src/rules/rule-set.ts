import type { Board, Pair } from './board.ts';
import type { Path } from './paths.ts';

export type RulesId = 'classic' | 'ten' | 'lines' | 'paper';

export type Move = Pair | 'add';

/** Everything that decides what can happen next, and the running totals. */
export interface Position {
  readonly board: Board;
  readonly score: number;
  readonly pairs: number;
  readonly adds: number;
  /** In a run of stages: which one this is, and so what its points are multiplied by. */
  readonly stage?: number;
  /** Where cleared digits stay visible: what was written in each cell. */
  readonly written?: readonly number[];
}

/** The contents of one cell moving to another. */
export interface Shift {
  readonly from: number;
  readonly to: number;
}

/** What each part of a match scored, where that varies. */
export interface Earnings {
  readonly pair: number;
  /** For each of `Step.closedRows`. */
  readonly row: number;
  /** For clearing the board, and for the Adds that it did not take. */
  readonly board: number;
  readonly adds: number;
}

/** What a move led to. The shifts spare an animation from guessing between equal digits. */
export interface Step {
  readonly position: Position;
  readonly shifts: readonly Shift[];
  /** The rows that it removed, as they were numbered before it. */
  readonly closedRows?: readonly number[];
  readonly earned?: Earnings;
}

export type AddRefusal = 'noAddsLeft' | 'pairRemains' | 'boardFull';

export interface AddRule {
  /** How many Adds a board allows, which may be Infinity. */
  readonly limit: number;
  readonly maxCells: number;
  refusal(position: Position): AddRefusal | undefined;
  apply(position: Position): Position;
}

export interface RuleSet {
  readonly id: RulesId;
  /** Makes a board of the rows of a notation, or throws a Refusal. */
  boardFrom(rows: number[][]): Board;
  /** The rows that a notation needs, where that is not all of them. */
  rowsToWrite?(rows: number[][]): number[][];
  matches(first: number, second: number): boolean;
  /** What the number in a cell reaches. Apart from `matches`, as the highlight shows reach alone. */
  paths(board: Board, cell: number): Path[];
  /** Takes a legal pair off the board, and scores it. */
  remove(position: Position, pair: Pair): Step;
  readonly add?: AddRule;
  /** Whether numbers fall, so that a board empties from the top. */
  readonly falls?: boolean;

  /** Set where the score counts what a win cost, so that less is better and only a win counts. */
  readonly par?: number;
}
