/** What Lines and 1 to 19 share: nine columns, written downwards as on a sheet of paper. */
import { EMPTY, numbersOn, withoutPair, type Board, type Pair } from './board.ts';
import { requireRowLength, requireRowsWithin } from './notation.ts';
import type { Position, Shift, Step } from './rule-set.ts';

export const SHEET_COLUMNS = 9;
/** A dealt Lines board stops at 1,120. This keeps a huge linked one from freezing the page. */
export const MOST_CELLS = 10_000;

function isClearedRow(row: readonly number[]): boolean {
  return row.length === SHEET_COLUMNS && row.every((value) => value === EMPTY);
}

export function sheetFrom(rows: number[][]): Board {
  requireRowsWithin(rows, Math.ceil(MOST_CELLS / SHEET_COLUMNS));
  const { length } = rows[rows.length - 1];
  const endsShort = length > 0 && length < SHEET_COLUMNS;
  requireRowLength(endsShort ? rows.slice(0, -1) : rows, SHEET_COLUMNS);
  return { columns: SHEET_COLUMNS, cells: rows.filter((row) => !isClearedRow(row)).flat() };
}

/** Crosses out a pair, and closes up any row that this clears. */
export function crossOut(position: Position, pair: Pair): Step {
  const board = withoutPair(position.board, pair);
  const written = position.written ?? position.board.cells;
  const rowStart = (cell: number): number => cell - (cell % SHEET_COLUMNS);
  const cleared = pair
    .map(rowStart)
    .filter((start) => isClearedRow(board.cells.slice(start, start + SHEET_COLUMNS)));
  if (cleared.length === 0) return { position: { ...position, board, written }, shifts: [] };

  const kept = [...board.cells.keys()].filter((cell) => !cleared.includes(rowStart(cell)));
  return {
    position: {
      ...position,
      board: { ...board, cells: kept.map((cell) => board.cells[cell]) },
      written: kept.map((cell) => written[cell]),
    },
    shifts: kept.map((from, to): Shift => ({ from, to })).filter(({ from, to }) => from !== to),
    closedRows: [...new Set(cleared)].map((start) => start / SHEET_COLUMNS),
  };
}

/** Copies every remaining number to the cells after the last one written. */
export function copyNumbers(position: Position): Position {
  const { board, written = board.cells } = position;
  const copies = numbersOn(board);
  return {
    ...position,
    board: { ...board, cells: [...board.cells, ...copies] },
    written: [...written, ...copies],
    adds: position.adds + 1,
  };
}

export function sizeAfterAdd(board: Board): number {
  return board.cells.length + numbersOn(board).length;
}
