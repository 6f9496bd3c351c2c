import type { Move, Position } from '../rules/rule-set.ts';

/** `unknown` means that the budget ran out. The other two are proven. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** Clears a winnable board. On a lost one it leaves `fewestLeft`; without that, it is empty. */
  readonly line: readonly Move[];
  readonly fewestLeft?: number;
  /** A number that the first move removes, and which has no other partner. */
  readonly forced?: number;
}

/** Work that a search may still do, in positions looked at. Searches can share one. */
export interface Budget {
  nodes: number;
}

/** `verdict` asks only whether the board can be cleared; `fewest` also how close play can come. */
export type Goal = 'verdict' | 'fewest';

export type Solver = (position: Position, goal: Goal, budget: Budget) => Solution;

export const UNKNOWN: Solution = { verdict: 'unknown', line: [] };
export const LOST: Solution = { verdict: 'lost', line: [] };
