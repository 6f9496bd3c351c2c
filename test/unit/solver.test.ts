import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { numbersOn } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { paper } from '../../src/rules/paper.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createClassicExpert } from '../../src/solver/classic/expert.ts';
import { randomPair } from '../../src/solver/classic/random-pair.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { Stacks, toCells } from '../../src/solver/classic/stacks.ts';
import { leastLeft } from '../../src/solver/classic/stranded.ts';
import { leastLeftByPartners } from '../../src/solver/classic/partners.ts';
import { winnableDeal } from '../../src/deals/classic.ts';
import { playAtRandom } from '../../src/deals/playout.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';
import { sheetPairs } from '../../src/deals/sheet-pairs.ts';
import { solveTen } from '../../src/solver/ten/search.ts';
import { bruteForce, cases, classicBoards, positionOf, sheetBoards, tenBoards } from './helpers.ts';

const { solve, nodes } = createClassicExpert();
const unlimited = () => ({ nodes: Infinity });
const leftAfter = (rules, position, line) =>
  numbersOn(positionAfter(rules, position, line).board).length;

describe('the Classic search', () => {
  test.each(cases('endgames'))(
    'leaves $fewestLeft on $board',
    ({ board, fewestLeft, bestMoves }) => {
      const position = positionOf(classic, board);
      const solution = solve(position, 'fewest', unlimited());
      expect(solution.fewestLeft).toBe(fewestLeft);
      expect(leftAfter(classic, position, solution.line)).toBe(fewestLeft);
      if (bestMoves.length > 0) expect(bestMoves).toContainEqual(solution.line[0]);
    },
  );

  test.each(cases('hard'))('decides $board within the budget of a hint', ({ board, winnable }) => {
    const { verdict } = solve(positionOf(classic, board), 'verdict', { nodes });
    expect(verdict).toBe(winnable ? 'winnable' : 'lost');
  });

  test('sees the same pairs as the rules', () => {
    fc.assert(
      fc.property(classicBoards(), (board) => {
        const seen = new Stacks(board).pairs().map((pair) => toCells(pair).join());
        expect(seen.sort()).toEqual(legalPairs(classic, board).map(String).sort());
      }),
    );
  });

  test('agrees with brute force on small boards, and neither bound overshoots', () => {
    const boards = fc.oneof(classicBoards(3), classicBoards(4, fc.constantFrom(1, 2, 3)));
    fc.assert(
      fc.property(boards, (board) => {
        const position = startingPosition(board);
        const fewest = bruteForce(classic, position);
        expect(solve(position, 'fewest', unlimited()).fewestLeft).toBe(fewest);
        expect(leastLeft(new Stacks(board))).toBeLessThanOrEqual(fewest);
        expect(leastLeftByPartners(new Stacks(board))).toBeLessThanOrEqual(fewest);
      }),
      { numRuns: 100 },
    );
  });

  test('says unknown, not lost, when its budget runs out', () => {
    const position = positionOf(classic, cases('hard')[3].board);
    expect(createClassicSolver()(position, 'fewest', { nodes: 50 }).verdict).toBe('unknown');
  });
});

test('a random playout follows the real rules, and stops only when they leave no pair', () => {
  fc.assert(
    fc.property(classicBoards(), fc.string(), (board, seed) => {
      const line = playAtRandom(board, seededRandom(seed));
      const end = positionAfter(classic, startingPosition(board), line);
      expect(legalPairs(classic, end.board)).toEqual([]);
    }),
  );
});

test('1,000 seeded deals are full, and both the proof and the search clear them', () => {
  for (let seed = 0; seed < 1000; seed++) {
    const { board, line } = winnableDeal(seededRandom(`deal ${seed}`));
    const position = startingPosition(board);
    expect(numbersOn(board)).toHaveLength(84);
    expect(leftAfter(classic, position, line)).toBe(0);
    expect(leftAfter(classic, position, solve(position, 'verdict', unlimited()).line)).toBe(0);
  }
});

test('the Ten matching agrees with brute force', () => {
  fc.assert(
    fc.property(tenBoards(4, fc.constantFrom(0, 1, 9, 1, 9, 5)), (board) => {
      const position = startingPosition(board);
      const { fewestLeft, line } = solveTen(position);
      expect(fewestLeft).toBe(bruteForce(ten, position));
      expect(leftAfter(ten, position, line)).toBe(fewestLeft);
    }),
  );
});

describe('the Lines search', () => {
  const verdict = (position, most) =>
    createSheetSolver(lines)(position, 'verdict', { nodes: most }).verdict;

  test('claims a loss only when it has run out of moves, not out of budget', () => {
    const position = positionOf(lines, '11232300');
    expect(verdict({ ...position, adds: 5 }, 1000)).toBe('lost');
    expect(verdict({ ...position, adds: 5 }, 1)).toBe('unknown');
    expect(verdict(position, 100_000)).toBe('winnable');
  });
});

test('the sheet search sees the same pairs as the rules, in the same order', () => {
  fc.assert(
    fc.property(fc.constantFrom(lines, paper), sheetBoards, (rules, board) => {
      expect(sheetPairs(rules, board)).toEqual(legalPairs(rules, board));
    }),
  );
});

test('a random pair is any legal pair, each about as often', () => {
  const stacks = new Stacks(positionOf(classic, '0000001-1000091-9120891').board);
  const random = seededRandom('fair');
  const draws = Array.from({ length: 20_000 }, () => randomPair(stacks, random));
  const pairs = stacks.pairs();
  expect(new Set(draws)).toEqual(new Set(pairs));
  for (const pair of pairs) {
    const share = draws.filter((drawn) => drawn === pair).length / draws.length;
    expect(share * pairs.length).toBeCloseTo(1, 0.7);
  }
});
