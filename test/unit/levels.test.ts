import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { randomWinShare } from '../../scripts/levels/endgames.ts';
import { MODES } from '../../src/app/modes/modes.ts';
import { addDays } from '../../src/game/dates.ts';
import { numbersOn, withoutPair } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, startingPosition } from '../../src/rules/moves.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { ten } from '../../src/rules/ten.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { dailyBoard } from '../../src/deals/daily.ts';
import endgames from '../../src/deals/levels/endgames.json';
import tenLevels from '../../src/deals/levels/ten.json';
import { solveTen } from '../../src/solver/ten/search.ts';
import { positionOf } from './helpers.ts';

const digest = (notations) =>
  createHash('sha256').update(notations.join()).digest('hex').slice(0, 16);
const isSorted = (values) =>
  values.every((value, index) => index === 0 || values[index - 1] <= value);

/** Through the real rules alone, so that the levels do not rest on the search that chose them. */
function canClear(position, dead = new Set()) {
  const key = position.board.cells.join('');
  if (dead.has(key)) return false;
  dead.add(key);
  const next = (pair) => canClear(applyMove(classic, position, pair).position, dead);
  return numbersOn(position.board).length === 0 || legalPairs(classic, position.board).some(next);
}

function countSolutions(board) {
  const first = board.cells.findIndex(Boolean);
  if (first < 0) return 1;
  const pairs = legalPairs(ten, board).filter(([cell]) => cell === first);
  return pairs.reduce((sum, pair) => sum + countSolutions(withoutPair(board, pair)), 0);
}

test('released levels never change', () => {
  expect([MODES.endgames.series.count, MODES.ten.series.count]).toEqual([
    endgames.length,
    tenLevels.length,
  ]);
  expect(digest(endgames.slice(0, 120))).toMatchInlineSnapshot(`"2810a19dee00c380"`);
  expect(digest(tenLevels.slice(0, 60))).toMatchInlineSnapshot(`"00530edd58464534"`);
});

describe('Endgames', () => {
  test.each(endgames)('%s has several pairs, and exactly one wins', (notation) => {
    const position = positionOf(classic, notation);
    const pairs = legalPairs(classic, position.board);
    expect(pairs.length).toBeGreaterThanOrEqual(3);
    expect(
      pairs.filter((pair) => canClear(applyMove(classic, position, pair).position)),
    ).toHaveLength(1);
  });

  test('grow from 8 numbers to 24, each no easier for random play than the last', () => {
    const positions = endgames.map((notation) => positionOf(classic, notation));
    const sizes = positions.map(({ board }) => numbersOn(board).length);
    expect([sizes[0], sizes.at(-1), isSorted(sizes), new Set(endgames).size]).toEqual([
      8,
      24,
      true,
      120,
    ]);
    expect(isSorted(positions.map((position) => -randomWinShare(position)))).toBe(true);
  });
});

describe('Ten levels', () => {
  test('grow from the 2 by 3 board to 10 by 7', () => {
    expect(tenLevels[0]).toBe('191-928');
    expect(tenLevels.at(-1)).toMatch(/^(\d{7}-){9}\d{7}$/);
    expect(isSorted(tenLevels.map((notation) => notation.replaceAll('-', '').length))).toBe(true);
  });

  test.each(tenLevels)(
    '%s has one solution, decoys, and a forced move at every step',
    (notation) => {
      let position = positionOf(ten, notation);
      expect(countSolutions(position.board)).toBe(1);
      expect(legalPairs(ten, position.board).length).toBeGreaterThan(
        position.board.cells.length / 2,
      );
      while (numbersOn(position.board).length > 0) {
        const { forced, line } = solveTen(position);
        expect(legalPairs(ten, position.board).filter((pair) => pair.includes(forced))).toEqual([
          line[0],
        ]);
        position = applyMove(ten, position, line[0]).position;
      }
    },
  );
});

describe('Daily', () => {
  const boards = Array.from({ length: 366 }, (_, day) => dailyBoard(addDays('2026-12-25', day)));

  test('boards never change', () => {
    expect(makeNotation(classic, boards[0])).toMatchInlineSnapshot(
      `"3554876-7997961-8581789-7257442-8397754-9554437-6696273-4941724-7726144-3139662-5315626-6481854"`,
    );
    expect(digest(boards.map((board) => makeNotation(classic, board)))).toMatchInlineSnapshot(
      `"7d6d8a911fed8462"`,
    );
  });

  test('a year of boards are all different and all winnable', () => {
    const solve = createClassicSolver();
    const verdicts = boards.map(
      (board) => solve(startingPosition(board), 'verdict', { nodes: 1e6 }).verdict,
    );
    expect(new Set(verdicts)).toEqual(new Set(['winnable']));
    expect(new Set(boards.map(({ cells }) => cells.join())).size).toBe(366);
  });
});
