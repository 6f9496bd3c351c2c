import { withoutPair, type Board } from './board.ts';
import { requireRowLength, requireRowsWithin } from './notation.ts';
import { HORIZONTAL, straightPaths, VERTICAL } from './paths.ts';
import { Refusal } from './refusal.ts';
import type { RuleSet } from './rule-set.ts';

const MAX_ROWS = 12;
const MAX_COLUMNS = 9;
const POINTS_PER_PAIR = 100;
const EDGES = [...VERTICAL, ...HORIZONTAL];

function boardFrom(rows: number[][]): Board {
  const columns = Math.max(rows[0].length, 1);
  if (columns > MAX_COLUMNS) throw new Refusal('boardTooWide', columns, MAX_COLUMNS);
  requireRowLength(rows, columns);
  requireRowsWithin(rows, MAX_ROWS);
  return { columns, cells: rows.flat() };
}

export const ten: RuleSet = {
  id: 'ten',
  boardFrom,
  matches: (first, second) => first + second === 10,
  paths: (board, cell) => straightPaths(board, cell, EDGES).filter(({ via }) => via.length === 0),
  remove: (position, pair) => ({
    position: {
      ...position,
      board: withoutPair(position.board, pair),
      score: position.score + POINTS_PER_PAIR,
    },
    shifts: [],
  }),
};
