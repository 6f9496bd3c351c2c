import { columnOf, rowOf, type Board } from '../../rules/board.ts';
import type { Path } from '../../rules/paths.ts';

/** A straight stroke, measured in cells from the board's top left corner. */
export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** How a path is drawn. A wrap runs off one edge and comes back in at the other, a row on. */
export function segmentsOf(board: Board, { from, to, wraps }: Omit<Path, 'via'>): Segment[] {
  const [x1, x2] = [from, to].map((cell) => columnOf(board, cell) + 0.5);
  const [y1, y2] = [from, to].map((cell) => rowOf(board, cell) + 0.5);
  if (!wraps) return [[x1, y1, x2, y2]];

  const direction = Math.sign(y2 - y1);
  const [entry, exit] = direction > 0 ? [-0.2, board.columns + 0.2] : [board.columns + 0.2, -0.2];
  return Array.from({ length: Math.abs(y2 - y1) + 1 }, (_, index) => {
    const y = y1 + index * direction;
    return [y === y1 ? x1 : entry, y, y === y2 ? x2 : exit, y];
  });
}

/** After each stroke that leaves the board, a line between the rows leads the eye to the next. */
export function withReturns(segments: Segment[]): Segment[] {
  return segments.flatMap((segment, index) => {
    if (index === 0) return [segment];
    const [, , exit, above] = segments[index - 1];
    const [entry, below] = segment;
    const seam = (above + below) / 2;
    return [[exit, seam, entry, seam], segment];
  });
}
