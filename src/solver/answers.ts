/** What the adviser is asked, and what it answers. All plain data, which can cross to a worker. */
import type { Move, Position, RulesId } from '../rules/rule-set.ts';
import type { Measures } from './habits.ts';
import type { Explanation, MoveReason } from './reasons.ts';
import type { Verdict } from './verdict.ts';

/** A game so far. Its positions are counted by the moves played: 0 is the start. */
export interface GameLog {
  readonly rules: RulesId;
  readonly start: Position;
  readonly moves: readonly Move[];
}

export interface Hint {
  readonly verdict: Verdict;
  /** Wins, if winnable. Otherwise it begins the best try that was found, and may be merely legal. */
  readonly move?: Move;
  readonly why?: MoveReason;
  readonly loss?: Explanation;
  /** On a lost board: the last position proven winnable. */
  readonly lastWinnable?: number;
}

/** A legal move in neither of the other lists is unproven. */
export interface Choices {
  readonly legal: readonly Move[];
  readonly winning: readonly Move[];
  readonly losing: readonly Move[];
}

export interface Judgement {
  readonly verdict: Verdict;
  /** On a lost board: the last position proven winnable. */
  readonly lastWinnable?: number;
  /** If the losing move is proven, or the board was lost from its start. */
  readonly loss?: Explanation;
}

/** A position proven winnable, in which some pair is proven to lose. */
export interface Fork {
  readonly index: number;
  /** How many moves were legal. */
  readonly legal: number;
  readonly winning: readonly Move[];
  readonly losing: readonly Move[];
}

/** A trap is a fork at which at least half of the moves lose. */
export function isTrap({ legal, losing }: Fork): boolean {
  return 2 * losing.length >= legal;
}

export interface Review {
  /** One for the start, and one after each move. */
  readonly verdicts: readonly Verdict[];
  /** The last position proven winnable, and a move that wins from it unless it is cleared. */
  readonly lastChance?: { readonly index: number; readonly move?: Move };
  /** As in a Judgement. */
  readonly loss?: Explanation;
  /** For each position, the share of seeded random games that win. Not where there are Adds. */
  readonly forgiveness?: readonly number[];
  /** In the order of play. */
  readonly forks?: readonly Fork[];
  /** Whether this is the last and fullest snapshot. */
  readonly done: boolean;
}

export interface Answers {
  readonly hint: Hint;
  readonly choices: Choices;
  readonly judge: Judgement;
  readonly review: Review;
  readonly measure: Measures;
}
