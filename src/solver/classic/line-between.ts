import { columnOf, rowOf, type Board, type Pair } from '../../rules/board.ts';
import type { Path } from '../../rules/paths.ts';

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
