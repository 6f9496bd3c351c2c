import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/deals/playout.ts';
import { classic } from '../../src/rules/classic.ts';
import { FAMILIES } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { lines } from '../../src/rules/lines.ts';
import { positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { Replay } from '../../src/rules/replay.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { explain } from '../../src/solver/analysis/explain.ts';
import { findTurningPoint } from '../../src/solver/analysis/turning-point.ts';
import { createClassicExpert } from '../../src/solver/classic/expert.ts';
import { smallestKnots } from '../../src/solver/classic/knots.ts';
import { IDEAS } from '../../src/solver/reasons.ts';
import { bruteForce, cases, positionOf } from './helpers.ts';
import { cellsOf, evenBoard, logAt, logOf, relaxedPlay } from './solver-helpers.ts';
import { plainIdeaOf } from '../../scripts/levels/ideas.ts';
import ideas from '../../src/deals/levels/ideas.json' with { type: 'json' };

const adviser = createAdviser();
const unlimited = () => ({ nodes: Infinity });
const sorted = (lists) => lists.map(String).sort();
const subsetsOf = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

/** Classic without these numbers, worked out with none of the solver's tracking. */
function without({ board }, gone) {
  const numbers = Array(84).fill(undefined);
  for (let column = 0; column < 7; column++) {
    const stack = [...board.cells.keys()].filter(
      (cell) => cell % 7 === column && board.cells[cell] && !gone.includes(cell),
    );
    stack.forEach((number, index) => (numbers[(12 - stack.length + index) * 7 + column] = number));
  }
  const position = startingPosition({
    columns: 7,
    cells: numbers.map((number) => board.cells[number] ?? 0),
  });
  const pairs = legalPairs(classic, position.board).map((pair) =>
    pair.map((cell) => numbers[cell]),
  );
  const allows = (pair) => pairs.some((each) => pair.every((number) => each.includes(number)));
  return { position, numbers, pairs, allows };
}

const takenBy = (start, moves) =>
  moves.reduce(
    (gone, move) => [...gone, ...move.map((cell) => without(start, gone).numbers[cell])],
    [],
  );

test.each(cases('losses'))('explains $after', ({ board, played, winning, after, knots }) => {
  const start = positionOf(classic, board);
  expect(adviser.choices(logOf(classic, board)).winning).toEqual(winning);
  expect(sorted(smallestKnots(positionOf(classic, after).board, unlimited()))).toEqual(
    sorted(knots),
  );

  const { index, moves, better, followed, link, crossing } = adviser.judge(
    logOf(classic, board, played),
  ).loss;
  const lead = takenBy(start, better.slice(0, -1));
  const pair = takenBy(start, better).slice(-2);
  expect([index, moves[0], pair.toSorted()]).toEqual([0, played, [followed, link.partner].sort()]);
  expect(bruteForce(classic, without(start, [...lead, ...pair]).position)).toBe(0);
  // After the losing move the same moves lead up to the link, and it alone is impossible.
  for (let count = 0; count < lead.length; count += 2)
    expect(
      without(start, [...played, ...lead.slice(0, count)]).allows(lead.slice(count, count + 2)),
    ).toBe(true);
  expect(without(start, [...played, ...lead]).allows(pair)).toBe(false);
  expect([link.idea, played.includes(followed)]).toEqual([
    played.includes(link.partner) ? 'wrongPartner' : 'mindTheFall',
    false,
  ]);

  const end = without(start, takenBy(start, moves));
  expect(end.pairs).toEqual([]);
  for (const { via } of crossing ?? [])
    expect(via.some((cell) => end.numbers[cell] !== undefined)).toBe(true);
});

test('the followed number is one that the player was left with, wherever a link at hand has one', () => {
  const random = seededRandom('played on');
  const wasLeft = cases('losses').map(({ board, played, winning }) => {
    const start = positionOf(classic, board);
    const moves = [played, ...playAtRandom(positionAfter(classic, start, [played]).board, random)];
    const loss = adviser.judge(logOf(classic, board, ...moves)).loss;
    const gone = takenBy(start, moves);
    const isAtHand = winning.some(
      (pair) =>
        !without(start, played).allows(pair) && pair.some((number) => !gone.includes(number)),
    );
    expect(loss.moves).toEqual(moves);
    if (isAtHand) expect([loss.better.length, gone.includes(loss.followed)]).toEqual([1, false]);
    return !gone.includes(loss.followed);
  });
  expect(wasLeft.filter(Boolean).length / wasLeft.length).toBeGreaterThan(0.85);
});

test('a search with no budget left still finds a link, along the win that it has', () => {
  const expert = createClassicExpert();
  const { board, played } = cases('losses')[0];
  const replay = new Replay(classic, positionOf(classic, board), [played]);
  const turn = findTurningPoint(expert, replay, { nodes: 1e6 });
  expect(explain(expert, replay, turn, { nodes: 0 }).link).toBeDefined();
});

test('in Ten it follows the number that lost its partner', () => {
  expect(adviser.judge(logOf(ten, '191-928', [0, 1], [4, 5])).loss).toMatchObject({
    followed: 3,
    link: { idea: 'wrongPartner', partner: 0 },
    better: [[0, 3]],
  });
});

test.each([
  [logOf(classic, '1122300'), { followed: 81, isOdd: true }],
  [logOf(classic, '0000024-0700536-0242685'), { followed: expect.any(Number) }],
  [logAt(lines, { ...positionOf(lines, '1212'), adds: 5 }), { followed: 0, isOdd: false }],
])('a board that was never winnable still singles out a number (%#)', (log, expected) => {
  const { loss } = adviser.hint(log);
  expect([loss, loss.better]).toMatchObject([expected, undefined]);
});

test.each(IDEAS)('every position to practise %s turns on that', (idea) => {
  expect(ideas[idea].map((board) => plainIdeaOf(adviser, board))).toEqual(Array(60).fill(idea));
});

test('the smallest knots are those that brute force finds', () => {
  const random = seededRandom('knots');
  for (let round = 0; round < 60; round++) {
    const board = evenBoard(random, 3 + (round % 3));
    const present = FAMILIES.filter((family) => cellsOf(board, [family]).length > 0);
    const all = subsetsOf(present).filter(
      (set) => set.length > 0 && set.length <= 3 && !relaxedPlay(board, set).clears,
    );
    const smallest = all.filter((set) => all.every((other) => other.length >= set.length));
    expect(sorted(smallestKnots(board, unlimited()))).toEqual(sorted(smallest));
  }
});
