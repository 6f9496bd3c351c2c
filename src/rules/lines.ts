import type { Pair } from './board.ts';
import { equalOrTen } from './families.ts';
import { isCleared, pathsJoining } from './moves.ts';
import { allPaths } from './paths.ts';
import type { AddRefusal, Position, RuleSet, Step } from './rule-set.ts';
import { copyNumbers, crossOut, MOST_CELLS, sheetFrom, sizeAfterAdd } from './sheet.ts';

export const ADDS_PER_BOARD = 5;
/** Five Adds at the start make about 2,400 points of pairs and rows, so five unused must pay more. */
const POINTS = { near: 1, far: 4, row: 10, board: 150, unusedAdd: 500 };

function remove(before: Position, pair: Pair): Step {
  const { position, shifts, closedRows = [] } = crossOut(before, pair);
  const isFar = pathsJoining(lines, before.board, pair).every(({ via }) => via.length > 0);
  const isLast = isCleared(position.board);
  const times = before.stage ?? 1;
  const unusedAdds = isLast && before.stage ? ADDS_PER_BOARD - before.adds : 0;
  const earned = {
    pair: times * (isFar ? POINTS.far : POINTS.near),
    row: times * POINTS.row,
    board: isLast ? times * POINTS.board : 0,
    adds: times * POINTS.unusedAdd * unusedAdds,
  };
  const points = earned.pair + closedRows.length * earned.row + earned.board + earned.adds;
  return { position: { ...position, score: position.score + points }, shifts, closedRows, earned };
}

function refusal({ adds, board }: Position): AddRefusal | undefined {
  if (adds >= ADDS_PER_BOARD) return 'noAddsLeft';
  return sizeAfterAdd(board) > MOST_CELLS ? 'boardFull' : undefined;
}

export const lines: RuleSet = {
  id: 'lines',
  boardFrom: sheetFrom,
  matches: equalOrTen,
  paths: allPaths,
  remove,
  add: { limit: ADDS_PER_BOARD, maxCells: MOST_CELLS, refusal, apply: copyNumbers },
};
