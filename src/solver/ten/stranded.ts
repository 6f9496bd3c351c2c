/** Why a board of Ten is lost: some numbers have fewer partners between them than they need. */
import type { Board } from '../../rules/board.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { Loss } from '../reasons.ts';
import { partnersOn } from './search.ts';
import type { Budget } from '../verdict.ts';

type Partners = readonly (readonly number[])[];

const ascending = (cells: Iterable<number>): number[] => [...new Set(cells)].sort((a, b) => a - b);

function partnersOf(group: readonly number[], partners: Partners): number[] {
  return ascending(group.flatMap((cell) => partners[cell]));
}

/** `matching` is a largest set of pairs, which on a lost board leaves some numbers out. */
export function strandedGroup(board: Board, matching: readonly Move[], budget: Budget): Loss {
  const partners = partnersOn(board);
  const mates = new Map<number, number>();
  for (const pair of matching) {
    if (pair !== 'add') mates.set(pair[0], pair[1]).set(pair[1], pair[0]);
  }
  const groups = [...board.cells.keys()]
    .filter((cell) => board.cells[cell] && !mates.has(cell))
    .map((cell) => rivalsOf(cell, partners, mates))
    .sort((a, b) => a.length - b.length);
  const cells =
    groupBelow(groups[0].length, ascending(groups.flat()), partners, budget) ?? groups[0];
  return { kind: 'stranded', cells, partners: partnersOf(cells, partners) };
}

/** A number left out, those who took its partners, those who took theirs, and so on. */
function rivalsOf(leftOut: number, partners: Partners, mates: Map<number, number>): number[] {
  const group = new Set([leftOut]);
  for (const cell of group) for (const partner of partners[cell]) group.add(mates.get(partner)!);
  return ascending(group);
}

/**
 * A smallest group that is short of partners, if it has fewer than `size` numbers. Its members
 * are linked by shared partners, so groups are grown along those links, one number at a time.
 */
function groupBelow(
  size: number,
  candidates: readonly number[],
  partners: Partners,
  budget: Budget,
): number[] | undefined {
  let groups = candidates.map((cell) => [cell]);
  while (groups.length > 0 && groups[0].length < size) {
    const larger = new Map<string, number[]>();
    for (const group of groups) {
      const shared = partnersOf(group, partners);
      if (shared.length < group.length) return group;
      // Growing never takes a partner away.
      if (shared.length >= size - 1) continue;
      for (const rival of partnersOf(shared, partners)) {
        if (group.includes(rival) || !candidates.includes(rival)) continue;
        if (budget.nodes-- <= 0) return undefined;
        const grown = ascending([...group, rival]);
        larger.set(grown.join(), grown);
      }
    }
    groups = [...larger.values()];
  }
  return undefined;
}
