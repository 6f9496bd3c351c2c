import { EMPTY, withoutPair, type Board, type Pair } from './board.ts';
import { equalOrTen } from './families.ts';
import { requireRowLength, requireRowsWithin } from './notation.ts';
import { allPaths } from './paths.ts';
import { Refusal } from './refusal.ts';
import type { Position, RuleSet, Shift, Step } from './rule-set.ts';

export const ROWS = 12;
export const COLUMNS = 7;
const POINTS_PER_PAIR = 10;

function boardFrom(rows: number[][]): Board {
  requireRowLength(rows, COLUMNS);
  requireRowsWithin(rows, ROWS);
  const given = rows.flat();
  const floating = given.findIndex((value, cell) => value && given[cell + COLUMNS] === EMPTY);
  if (floating >= 0) {
    throw new Refusal(
      'boardFloating',
      Math.floor(floating / COLUMNS) + 1,
      (floating % COLUMNS) + 1,
    );
  }
  const above = Array<number>(ROWS * COLUMNS - given.length).fill(EMPTY);
  return { columns: COLUMNS, cells: [...above, ...given] };
}

function remove(position: Position, pair: Pair): Step {
  const cells = [...withoutPair(position.board, pair).cells];
  const shifts: Shift[] = [];
  for (const column of pair.map((cell) => cell % COLUMNS)) {
    let to = (ROWS - 1) * COLUMNS + column;
    for (let from = to; from >= 0; from -= COLUMNS) {
      if (cells[from] === EMPTY) continue;
      if (from !== to) {
        cells[to] = cells[from];
        cells[from] = EMPTY;
        shifts.push({ from, to });
      }
      to -= COLUMNS;
    }
  }
  const board = { columns: COLUMNS, cells };
  return { position: { ...position, board, score: position.score + POINTS_PER_PAIR }, shifts };
}

export const classic: RuleSet = {
  id: 'classic',
  boardFrom,
  rowsToWrite: (rows) => rows.filter((row, index) => row.some(Boolean) || index === ROWS - 1),
  matches: equalOrTen,
  paths: allPaths,
  remove,
  falls: true,
};
