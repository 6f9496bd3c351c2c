export const EMPTY = 0;

/** Digits in reading order, from the top left. Only a growing board has a short last row. */
export interface Board {
  readonly columns: number;
  readonly cells: readonly number[];
}

export type Pair = readonly [number, number];

export function rowOf(board: Board, cell: number): number {
  return Math.floor(cell / board.columns);
}

export function columnOf(board: Board, cell: number): number {
  return cell % board.columns;
}

export function rowCount(board: Board): number {
  return Math.ceil(board.cells.length / board.columns);
}

export function rowsOf(board: Board): number[][] {
  return Array.from({ length: rowCount(board) }, (_, row) =>
    board.cells.slice(row * board.columns, (row + 1) * board.columns),
  );
}

/** The numbers still on the board, in reading order. */
export function numbersOn(board: Board): number[] {
  return board.cells.filter((value) => value !== EMPTY);
}

export function withoutPair(board: Board, [first, second]: Pair): Board {
  const cells = [...board.cells];
  cells[first] = cells[second] = EMPTY;
  return { columns: board.columns, cells };
}

/** Each digit that is on the board, once, from the lowest. */
export function digitsOn({ cells }: Board): number[] {
  return [...new Set(cells)].filter(Boolean).sort();
}
