import type { Board } from '../rules/board.ts';
import type { Move, Position, RuleSet } from '../rules/rule-set.ts';
import type { Loss, MoveReason } from './reasons.ts';
import { within, type Budget, type Solution, type Solver } from './verdict.ts';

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
  /** Why a position is lost, given the line that comes closest, which may be empty. */
  explain(position: Position, closest: readonly Move[], budget: Budget): Loss;
  /** The share of seeded, uniformly random games that clear a board. */
  readonly forgiveness?: (board: Board) => number;
}

/** Reasons are worth less of a wait than the verdict that they go with. */
const SHARE_FOR_REASONS = 0.1;

export function nodesForReasons(expert: Expert): number {
  return expert.nodes * SHARE_FOR_REASONS;
}

export interface LossStudy {
  readonly loss: Loss;
  /** The play that leaves the fewest numbers, where that could be proven. */
  readonly closest?: Solution;
}

/** Looks into a position that is already proven lost. */
export function studyLoss(expert: Expert, position: Position, budget: Budget): LossStudy {
  return within(budget, nodesForReasons(expert), (part) => {
    const found = within(part, part.nodes / 2, (half) => expert.solve(position, 'fewest', half));
    const closest = found.fewestLeft === undefined ? undefined : found;
    return { closest, loss: expert.explain(position, closest?.line ?? [], part) };
  });
}
