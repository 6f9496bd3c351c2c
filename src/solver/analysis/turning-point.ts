import type { Replay } from '../../rules/replay.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { Expert } from '../expert.ts';
import { within, type Budget, type Solution, type Verdict } from '../verdict.ts';

const SHARE_OF_REST = 2 / 3;

export interface TurningPoint {
  /** One for the start, and one after each move. */
  readonly verdicts: readonly Verdict[];
  /** The last position proven winnable, and how to win from it. */
  readonly lastChance?: { readonly index: number; readonly line: readonly Move[] };
  /** The first lost position, if nothing unproven comes before it. */
  readonly lostAt?: number;
}

/**
 * Judges every position of a game. All before a winnable position are winnable and all after a lost
 * one are lost, so two bisections settle the game in a handful of searches. `last` is the solution
 * of the final position, where the caller has it.
 */
export function findTurningPoint(
  expert: Expert,
  replay: Replay,
  budget: Budget,
  last?: Solution,
): TurningPoint {
  const end = replay.moves.length;
  const mostSearches = 2 * Math.ceil(Math.log2(end + 1)) + 1;
  const ration = expert.rationed ? budget.nodes / mostSearches : Infinity;
  const solutions = new Map<number, Solution>(last && [[end, last]]);

  function search(index: number, most: number): Solution {
    const solution = within(budget, most, (part) =>
      expert.solve(replay.at(index), 'verdict', part),
    );
    solutions.set(index, solution);
    return solution;
  }

  const solved = (index: number): Solution => solutions.get(index) ?? search(index, ration);
  const isDoubtful = (index: number): boolean => solved(index).verdict !== 'winnable';
  const isLost = (index: number): boolean => solved(index).verdict === 'lost';
  let firstDoubtful = isDoubtful(end) ? firstWhere(0, end, isDoubtful) : end + 1;
  let firstLost = isLost(end) ? firstWhere(firstDoubtful, end, isLost) : end + 1;

  // Most losses are late, so what the rations left over goes on working back from the proven one.
  if (expert.rationed && firstLost <= end) {
    for (let index = firstLost - 1; index >= firstDoubtful && budget.nodes > 0; index--) {
      const { verdict } = search(index, budget.nodes * SHARE_OF_REST);
      if (verdict === 'lost') firstLost = index;
      if (verdict === 'winnable') firstDoubtful = index + 1;
    }
  }

  const index = firstDoubtful - 1;
  return {
    verdicts: Array.from({ length: end + 1 }, (_, each): Verdict => {
      if (each < firstDoubtful) return 'winnable';
      return each < firstLost ? 'unknown' : 'lost';
    }),
    lastChance: index >= 0 ? { index, line: solved(index).line } : undefined,
    lostAt: firstLost === firstDoubtful && firstLost <= end ? firstLost : undefined,
  };
}

/** Bisects for an index that passes while the one before it, if in range, does not; else `end`. */
function firstWhere(start: number, end: number, passes: (index: number) => boolean): number {
  if (start === end) return end;
  const middle = Math.floor((start + end) / 2);
  return passes(middle) ? firstWhere(start, middle, passes) : firstWhere(middle + 1, end, passes);
}
