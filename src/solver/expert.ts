import type { Board } from '../rules/board.ts';
import type { Move, Position, RuleSet } from '../rules/rule-set.ts';
import type { MoveReason } from './reasons.ts';
import type { Budget, Solution, Solver } from './verdict.ts';

export interface Suggestion {
  readonly move?: Move;
  readonly why?: MoveReason;
}

/** All that the adviser knows about one rule set. */
export interface Expert {
  readonly rules: RuleSet;
  readonly solve: Solver;
  /** What one question may spend on verdicts. */
  readonly nodes: number;
  /** Set where searches often give up, so that the first must not use up what the rest need. */
  readonly rationed?: boolean;
  /** A move for a position that is not proven lost, given what the search made of it. */
  suggest(position: Position, solution: Solution, budget: Budget): Suggestion;

  /** The share of seeded, uniformly random games that clear a board. */
  readonly forgiveness?: (board: Board) => number;
}

/** Reasons are worth less of a wait than the verdict that they go with. */
const SHARE_FOR_REASONS = 0.1;

export function nodesForReasons(expert: Expert): number {
  return expert.nodes * SHARE_FOR_REASONS;
}
