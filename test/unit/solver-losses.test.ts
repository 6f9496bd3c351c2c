import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../src/rules/classic.ts';
import { FAMILIES } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { lines } from '../../src/rules/lines.ts';
import { positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { deadEnds } from '../../src/solver/classic/attempt.ts';
import { findKnot, smallestKnots } from '../../src/solver/classic/knots.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { bruteForce, cases, positionOf, tenBoards } from './helpers.ts';
import { cellsOf, evenBoard, expectTrueJam, logAt, logOf, relaxedPlay } from './solver-helpers.ts';

const adviser = createAdviser();
const unlimited = () => ({ nodes: Infinity });
const solve = createClassicSolver();
const fewestLeft = (position) => solve(position, 'fewest', unlimited()).fewestLeft;
const sorted = (lists) => lists.map(String).sort();
const subsetsOf = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

test.each(cases('losses'))('explains $after', ({ board, played, winning, after, knots }) => {
  const position = positionOf(classic, after);
  const choices = adviser.choices(logOf(classic, board));
  expect(choices.winning).toEqual(winning);
  expect(choices.losing).toHaveLength(choices.legal.length - winning.length);
  expect(sorted(smallestKnots(position.board, unlimited()))).toEqual(sorted(knots));

  const { verdict, lastWinnable, loss } = adviser.judge(logOf(classic, board, played));
  expect([verdict, lastWinnable]).toEqual(['lost', 0]);
  if (knots.length > 0) {
    expect(knots).toContainEqual(loss.families);
    const sizes = knots.map((families) => cellsOf(position.board, families).length);
    expect(loss.cells).toHaveLength(Math.min(...sizes));
  }
  expect(loss.kind).toBe(knots.length > 0 ? 'knot' : 'deadEnd');
  const { moves, isBest, jam } = loss.attempt;
  const end = positionAfter(classic, position, moves);
  expect([isBest, fewestLeft(end)]).toEqual([true, fewestLeft(position)]);
  expectTrueJam(end.board, jam);
});

test('most losses come down to two crossed pairs', () => {
  const attempts = cases('losses').map(
    ({ after }) => adviser.hint(logOf(classic, after)).loss.attempt,
  );
  const plain = attempts.filter(({ jam }) => jam.isCrossed);
  expect(plain.length / attempts.length).toBeGreaterThan(0.75);
});

test('a try is not called the best unless that is proven', () => {
  const { board } = positionOf(classic, '3000000-1603409-3525252-7229251');
  const { moves, isBest, jam } = deadEnds(board, [], [], { nodes: 0 })[0].attempt;
  expect(isBest).toBe(false);
  expectTrueJam(positionAfter(classic, startingPosition(board), moves).board, jam);
});

describe('knots', () => {
  test('are those that brute force finds, and their shapes claim only what is so', () => {
    const random = seededRandom('knots');
    const shapes = new Set();
    const boards = Array.from({ length: 150 }, (_, round) => evenBoard(random, 3 + (round % 3)));
    // A knot in which nothing at all can go is too rare to count on meeting.
    for (const board of [...boards, positionOf(classic, '0002000-6003000-8006003').board]) {
      const knot = findKnot(board, unlimited());
      if (bruteForce(classic, startingPosition(board)) === 0) {
        expect(knot).toBeUndefined();
        continue;
      }
      const present = FAMILIES.filter((family) => cellsOf(board, [family]).length > 0);
      const all = subsetsOf(present).filter(
        (set) => set.length > 0 && set.length <= 3 && !relaxedPlay(board, set).clears,
      );
      const smallest = all.filter((set) => all.every((other) => other.length >= set.length));
      expect(sorted(smallestKnots(board, unlimited()))).toEqual(sorted(smallest));
      if (!knot) continue;

      shapes.add(knot.shape);
      expect(knot.cells).toEqual(cellsOf(board, knot.families));
      const { removable } = relaxedPlay(board, knot.families);
      if (knot.shape === 'cutOff') expect(removable).not.toContain(knot.cell);
      if (knot.shape === 'twoPairs') expect([knot.cells.length, removable.size]).toEqual([4, 0]);
    }
    expect(shapes).toEqual(new Set(['twoPairs', 'cutOff', 'tangled']));
  });

  test('of two pairs that have no line yet are played on until they cross', () => {
    const log = logOf(classic, '0700000-0400000-0280360');
    const { shape, attempt } = adviser.hint(log).loss;
    expect([shape, attempt.moves, attempt.jam.isCrossed]).toEqual(['twoPairs', [[78, 79]], true]);
  });
});

test('an odd family is a loss once nothing can be added', () => {
  const loss = adviser.hint(logOf(classic, '1123220')).loss;
  expect(loss).toEqual({ kind: 'oddFamily', family: 3, cells: [80] });
  const noAdds = (notation) => logAt(lines, { ...positionOf(lines, notation), adds: 5 });
  expect(adviser.hint(noAdds('113')).loss).toEqual({ kind: 'oddFamily', family: 3, cells: [2] });
  expect(adviser.hint(noAdds('1212')).loss).toEqual({ kind: 'exhausted' });
});

test('a lost board of Ten shows a smallest group that is short of partners', () => {
  const sizes = new Set();
  fc.assert(
    fc.property(tenBoards(4, fc.constantFrom(0, 5, 5, 5, 5, 5)), (board) => {
      const { verdict, loss } = adviser.hint(logAt(ten, startingPosition(board)));
      if (verdict === 'winnable') return;
      const pairs = legalPairs(ten, board).flatMap(([a, b]) => [
        [a, b],
        [b, a],
      ]);
      const partnersOf = (group) =>
        new Set(pairs.filter(([cell]) => group.includes(cell)).map(([, partner]) => partner));
      expect(new Set(loss.partners)).toEqual(partnersOf(loss.cells));
      expect(loss.partners).toHaveLength(loss.cells.length - 1);
      const smaller = subsetsOf(cellsOf(board, [5])).filter(
        (set) => set.length < loss.cells.length,
      );
      expect(smaller.filter((set) => partnersOf(set).size < set.length)).toEqual([]);
      sizes.add(loss.cells.length);
    }),
  );
  expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
});
