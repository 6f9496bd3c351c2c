/**
 * The relaxed game of some families: only they need clearing, and any other number may be lifted
 * off, alone, at any moment. All real play is also relaxed play, so a loss here is a real loss.
 */
import { EMPTY, type Board } from '../../rules/board.ts';
import { COLUMNS } from '../../rules/classic.ts';
import { FAMILIES, familyOf } from '../../rules/families.ts';
import type { Budget, Verdict } from '../verdict.ts';
import { Memo } from './memo.ts';
import { leastLeftByPartners } from './partners.ts';
import { Stacks, STRIDE } from './stacks.ts';
import { leastLeft } from './stranded.ts';

const MEMO_ENTRIES = 2 ** 13;
/** The sharper bound only pays at a position that has already cost this much. */
const NODES_BEFORE_SHARPENING = 30;

/** The board with every other number as one kind of blank. At least one family must be left out. */
function relaxedStacks(board: Board, families: readonly number[]): Stacks {
  const blank = FAMILIES.find((family) => !families.includes(family))!;
  const cells = board.cells.map((value) =>
    value === EMPTY || families.includes(familyOf(value)) ? value : blank,
  );
  return new Stacks({ ...board, cells }, blank);
}

export function solveRelaxed(board: Board, families: readonly number[], budget: Budget): Verdict {
  const stacks = relaxedStacks(board, families);
  const memo = new Memo(MEMO_ENTRIES);

  function without(slot: number): Verdict {
    stacks.remove(slot);
    const verdict = descend();
    stacks.insert(slot, stacks.blank);
    return verdict;
  }

  function descend(): Verdict {
    if (stacks.size === 0) return 'winnable';
    // A blank that holds nothing up is only ever in the way, so lifting it is no choice.
    const idle = topBlank(stacks);
    if (idle !== undefined) return without(idle);
    if (memo.leastLeft(stacks.key) > 0) return 'lost';
    if (budget.nodes <= 0) return 'unknown';
    budget.nodes--;

    const verdict = leastLeft(stacks) > 0 ? 'lost' : tryMoves();
    if (verdict === 'lost') memo.record(stacks.key, 1);
    return verdict;
  }

  function tryMoves(): Verdict {
    const sharpenAt = budget.nodes - NODES_BEFORE_SHARPENING;
    let isSharpened = false;
    for (const verdict of verdictsAfterMoves()) {
      if (verdict !== 'lost') return verdict;
      if (isSharpened || budget.nodes >= sharpenAt) continue;
      isSharpened = true;
      if (leastLeftByPartners(stacks) > 0) break;
    }
    return 'lost';
  }

  function* verdictsAfterMoves(): Generator<Verdict> {
    for (const pair of stacks.pairs()) {
      const family = stacks.take(pair);
      const verdict = descend();
      stacks.putBack(pair, family);
      yield verdict;
    }
    for (const slot of buriedBlanks(stacks)) yield without(slot);
  }

  return descend();
}

function topBlank({ families, heights, blank }: Stacks): number | undefined {
  for (let column = 0; column < COLUMNS; column++) {
    const top = column * STRIDE + heights[column] - 1;
    if (heights[column] > 0 && families[top] === blank) return top;
  }
  return undefined;
}

/** One blank from each run of them, as lifting any of a run comes to the same. */
function buriedBlanks({ families, blank }: Stacks): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < families.length; slot++) {
    if (families[slot] === blank && families[slot + 1] !== blank) slots.push(slot);
  }
  return slots;
}
