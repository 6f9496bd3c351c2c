import { oddFamilies } from '../rules/families.ts';
import type { Move, Position, RuleSet } from '../rules/rule-set.ts';
import type { Solution, Solver, Verdict } from './verdict.ts';

export interface Review {
  /** One for the start, and one after each move. */
  readonly verdicts: readonly Verdict[];
  /** The last position proven winnable, and a move that wins from it. */
  readonly lastChance?: { readonly index: number; readonly move?: Move };
  /** Set if the board was lost from the start. */
  readonly neverWinnable?: { readonly oddFamilies: number[]; readonly fewestLeft?: number };
}

/**
 * Judges every position of a game. All before a winnable position are winnable and all after a lost
 * one are lost, so two bisections settle the game in a handful of searches.
 */
export function review(
  rules: RuleSet,
  positions: readonly Position[],
  solve: Solver,
  nodes: number,
): Review {
  const solutions: Solution[] = [];
  const solved = (index: number): Solution =>
    (solutions[index] ??= solve(positions[index], 'verdict', { nodes }));

  const firstDoubtful = firstWhere(0, positions.length, (i) => solved(i).verdict !== 'winnable');
  const firstLost = firstWhere(
    firstDoubtful,
    positions.length,
    (i) => solved(i).verdict === 'lost',
  );
  const verdicts = positions.map((_, index): Verdict => {
    if (index < firstDoubtful) return 'winnable';
    return index < firstLost ? 'unknown' : 'lost';
  });

  if (firstDoubtful > 0) {
    const index = firstDoubtful - 1;
    return { verdicts, lastChance: { index, move: solved(index).line[0] } };
  }
  if (firstLost > 0) return { verdicts };
  const [start] = positions;
  return {
    verdicts,
    neverWinnable: {
      // An Add evens out every family, so an odd count is no reason there.
      oddFamilies: rules.add ? [] : oddFamilies(start.board),
      fewestLeft: solve(start, 'fewest', { nodes }).fewestLeft,
    },
  };
}

/** Bisects for an index that passes while the one before it, if in range, does not; else `end`. */
function firstWhere(start: number, end: number, passes: (index: number) => boolean): number {
  if (start === end) return end;
  const middle = Math.floor((start + end) / 2);
  return passes(middle) ? firstWhere(start, middle, passes) : firstWhere(middle + 1, end, passes);
}
