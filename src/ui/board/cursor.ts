import { columnOf, type Board } from '../../rules/board.ts';
import { neighbour, type Direction } from '../../rules/paths.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where a key takes the cursor, or undefined for a key that is not the board's. */
export function cursorAfter(
  board: Board,
  cursor: number,
  event: KeyboardEvent,
): number | undefined {
  const { key, ctrlKey, altKey, metaKey } = event;
  // These are the browser's Back and Forward.
  if (altKey || metaKey) return undefined;
  const arrow = ARROWS[key];
  if (arrow) return neighbour(board, cursor, arrow) ?? cursor;

  const last = board.cells.length - 1;
  const rowStart = cursor - columnOf(board, cursor);
  if (key === 'Home') return ctrlKey ? 0 : rowStart;
  if (key === 'End') return ctrlKey ? last : Math.min(last, rowStart + board.columns - 1);
  return undefined;
}
