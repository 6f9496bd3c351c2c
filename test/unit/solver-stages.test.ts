import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { numbersOn } from '../../src/rules/board.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { lines } from '../../src/rules/lines.ts';
import { startingPosition } from '../../src/rules/moves.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';
import { dailyLinesBoard, dealStage } from '../../src/deals/stages.ts';
import { leftAfter } from './solver-helpers.ts';

const notationOf = (board) => makeNotation(lines, board);
const digest = (boards) =>
  createHash('sha256').update(boards.map(notationOf).join()).digest('hex').slice(0, 16);
const january = Array.from({ length: 31 }, (_, day) => `2027-01-${`${day + 1}`.padStart(2, '0')}`);

test.each([
  [1, undefined, 5],
  [2, 14, 5],
  [3, 10, 5],
  [4, 6, 5],
  [5, 3, 5],
  [6, 3, 4],
  [9, 3, 4],
  [10, 3, 3],
  [1000, 3, 3],
])('stage %i opens with %s pairs, and its line wins within %i Adds', (stage, pairs, adds) => {
  for (let seed = 0; seed < 20; seed++) {
    const { board, spentAdds, line } = dealStage(`seed${seed}`, stage);
    expect(numbersOn(board)).toHaveLength(35);
    expect(spentAdds).toBe(5 - adds);
    if (pairs) expect(legalPairs(lines, board)).toHaveLength(pairs);
    expect(leftAfter(lines, { ...startingPosition(board), adds: spentAdds }, line)).toBe(0);
  }
});

test('a Daily opens as stage 3 does, can be won, and is in no run seeded with its date', () => {
  for (const date of january.slice(0, 10)) {
    const board = dailyLinesBoard(date);
    const { line } = createSheetSolver(lines)(startingPosition(board), 'verdict', { nodes: 1e6 });
    expect(legalPairs(lines, board)).toHaveLength(10);
    expect(leftAfter(lines, startingPosition(board), line)).toBe(0);
    for (const seed of [date, `daily-lines/${date}`]) {
      expect(dealStage(seed, 3).board).not.toEqual(board);
    }
  }
});

test('released runs and Dailies never change', () => {
  expect([1, 2, 6, 10].map((stage) => notationOf(dealStage('otter7', stage).board))).toEqual([
    '165712488-273997617-439256328-57811923',
    '813548623-652261994-927614527-74651325',
    '393453212-565981643-847656321-39817894',
    '639894179-256758981-474963457-51278921',
  ]);
  expect(notationOf(dailyLinesBoard('2027-01-01'))).toBe('756187116-128456261-731735757-28954921');

  // Enough of them that some were redrawn for want of a proof.
  const stages = Array.from({ length: 360 }, (_, each) => dealStage(`pin${each}`, 1 + (each % 12)));
  expect(digest(stages.map(({ board }) => board))).toBe('884a019f7f0b2a41');
  expect(digest(january.map(dailyLinesBoard))).toBe('47059aad493409ba');
});
