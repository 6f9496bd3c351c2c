import { equalOrTen } from './families.ts';
import { hasPair } from './moves.ts';
import { readingPaths, straightPaths, VERTICAL } from './paths.ts';
import type { AddRefusal, Position, RuleSet } from './rule-set.ts';
import { copyNumbers, crossOut, sheetFrom, sizeAfterAdd } from './sheet.ts';

/** The numbers from 1 to 19 without the 10, digit by digit. */
export const PAPER_START = '123456789-111213141-516171819';
const PUBLISHED_MINIMUM = 34;
const MAX_CELLS = 2000;

function refusal({ board }: Position): AddRefusal | undefined {
  if (hasPair(paper, board)) return 'pairRemains';
  return sizeAfterAdd(board) > MAX_CELLS ? 'boardFull' : undefined;
}

/** "1 to 19", the pen-and-paper game. */
export const paper: RuleSet = {
  id: 'paper',
  boardFrom: sheetFrom,
  matches: equalOrTen,
  paths: (board, cell) => [...straightPaths(board, cell, VERTICAL), ...readingPaths(board, cell)],
  remove: (position, pair) => crossOut({ ...position, score: position.score + 1 }, pair),
  add: { limit: Infinity, maxCells: MAX_CELLS, refusal, apply: copyNumbers },
  par: PUBLISHED_MINIMUM,
};
