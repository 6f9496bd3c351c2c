import { columnOf, rowOf, type Board, type Pair } from '../../rules/board.ts';
import { FAMILIES } from '../../rules/families.ts';
import type { Path } from '../../rules/paths.ts';
import { familyCells } from '../analysis/family-cells.ts';

/** For a dead end of just two pairs: the line between each, if the other pair stands on it. */
export function findCrossing(board: Board): Path[] | undefined {
  const pairs = FAMILIES.map((family) => familyCells(board, [family])).filter(
    ({ length }) => length > 0,
  );
  if (pairs.length !== 2 || pairs.some(({ length }) => length !== 2)) return undefined;
  const paths = pairs.flatMap(([first, second]) => lineBetween(board, [first, second]) ?? []);
  return paths.length === 2 ? paths : undefined;
}

/** The path that would join a pair if nothing stood between. A wrap spans two rows at most. */
export function lineBetween(board: Board, pair: Pair): Path | undefined {
  const [from, to] = [Math.min(...pair), Math.max(...pair)];
  const down = rowOf(board, to) - rowOf(board, from);
  const across = Math.abs(columnOf(board, to) - columnOf(board, from));
  const wraps = down !== 0 && across !== 0 && down !== across;
  if (wraps && down > 1) return undefined;
  const steps = wraps ? to - from : Math.max(down, across);
  const step = (to - from) / steps;
  const via = Array.from({ length: steps - 1 }, (_, index) => from + step * (index + 1));
  return { from, to, via, wraps };
}
