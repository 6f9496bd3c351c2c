import { expect, test } from 'vitest';
import { MODES } from '../../src/app/modes/modes.ts';
import { LESSONS } from '../../src/game/lessons.ts';
import { withoutPair } from '../../src/rules/board.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { isCleared, pathsJoining, positionAfter } from '../../src/rules/moves.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { smallestKnots } from '../../src/solver/classic/knots.ts';
import { IDEAS } from '../../src/solver/reasons.ts';
import { legalMoves, positionOf } from './helpers.ts';
import tenLevels from '../../src/deals/levels/ten.json';

const { judge } = createAdviser();

/** A lesson, with every game that can be played on it. */
function lesson(id) {
  const { board, adds = 0 } = LESSONS[id];
  const { rules } = MODES[LESSONS[id].rules];
  const start = { ...positionOf(rules, board), adds };
  const after = (...moves) => positionAfter(rules, start, moves);
  const gamesFrom = (moves) => {
    const next = legalMoves(rules, after(...moves));
    return next.length > 0 ? next.flatMap((move) => gamesFrom([...moves, move])) : [moves];
  };
  const games = gamesFrom([]);
  const wins = games.filter((moves) => isCleared(after(...moves).board));
  const first = legalMoves(rules, start);
  const winning = first.filter((move) => wins.some(([own]) => String(own) === String(move)));
  return {
    rules,
    start,
    after,
    games,
    wins,
    first,
    winning,
    losing: first.filter((move) => !winning.includes(move)),
    values: (pair) => pair.map((cell) => start.board.cells[cell]),
    pairsAfter: (move) => legalPairs(rules, after(move).board).length,
    lossAfter: (move) => judge({ rules: rules.id, start, moves: [move] }).loss,
    pathsOf: (moves) =>
      moves.map((move, index) => pathsJoining(rules, after(...moves.slice(0, index)).board, move)),
  };
}

test.each(['match', 'reach', 'wrap', 'fall', 'lines'])('%s cannot be lost', (id) => {
  const { games, wins } = lesson(id);
  expect(wins).toEqual(games);
});

test('match has an equal pair and a ten pair, each side by side', () => {
  const { first, values } = lesson('match');
  expect(first.map(values)).toEqual([
    [7, 7],
    [4, 6],
  ]);
  expect(first.map(([left, right]) => right - left)).toEqual([1, 1]);
});

test('reach needs a diagonal and then a gap, and no wrap', () => {
  const { games, pathsOf } = lesson('reach');
  expect(games).toHaveLength(1);
  const [[diagonal], [across]] = pathsOf(games[0]);
  expect([diagonal.to - diagonal.from, diagonal.wraps]).toEqual([8, false]);
  expect([across.via.length, across.wraps]).toEqual([2, false]);
});

test('wrap can only begin round the edge', () => {
  const { first, pathsOf } = lesson('wrap');
  expect(first).toHaveLength(1);
  expect(pathsOf(first)).toMatchObject([[{ wraps: true }]]);
});

test('fall would have no second pair if nothing fell', () => {
  const { rules, start, first, pairsAfter } = lesson('fall');
  expect(first).toHaveLength(1);
  expect(legalPairs(rules, withoutPair(start.board, first[0]))).toEqual([]);
  expect(pairsAfter(first[0])).toBe(1);
});

test.each(['side', 'open', 'knots'])('%s is decided by its first move, with a plain knot', (id) => {
  const { games, wins, winning, losing, after } = lesson(id);
  expect(games.filter(([move]) => winning.map(String).includes(String(move)))).toEqual(wins);
  expect(losing.length).toBeGreaterThan(0);
  for (const move of losing) {
    expect(smallestKnots(after(move).board, { nodes: Infinity })[0]).toHaveLength(2);
  }
});

test('side is won by the leftmost pair, and the others split the block', () => {
  const { after, winning, losing } = lesson('side');
  const columns = ([first, second]) => (first % 7) + (second % 7);
  const isPacked = (move) => /^0*[1-9]+0*$/.test(after(move).board.cells.slice(-7).join(''));
  expect(winning.map(isPacked)).toEqual([true]);
  expect(losing.filter(isPacked)).toEqual([]);
  expect(Math.min(...losing.map(columns))).toBeGreaterThan(columns(winning[0]));
});

test('open is won by the pair that leaves the most pairs', () => {
  const { winning, losing, pairsAfter } = lesson('open');
  expect(winning.map(pairsAfter)).toEqual([5]);
  expect(losing.map(pairsAfter)).toEqual([1, 1]);
});

test('knots is lost by its one equal pair, which counting pairs does not show', () => {
  const { first, winning, losing, values, pairsAfter } = lesson('knots');
  expect(losing.map(values)).toEqual([[6, 6]]);
  expect(winning.map(values)).toEqual([
    [4, 6],
    [6, 4],
  ]);
  expect(first.map(pairsAfter)).toEqual([1, 1, 1]);
});

test('ten has a decoy that takes the only partner of a number', () => {
  const { first, losing, lossAfter } = lesson('ten');
  expect(tenLevels).not.toContain(LESSONS.ten.board);
  expect(losing).toHaveLength(1);
  const { followed } = lossAfter(losing[0]);
  expect(first.filter((pair) => pair.includes(followed))).toHaveLength(1);
});

test('lines must begin with its one Add, and then takes five pairs', () => {
  const { first, games } = lesson('lines');
  expect(first).toEqual(['add']);
  expect(new Set(games.map(({ length }) => length))).toEqual(new Set([6]));
});

test.each(IDEAS)('%s has one losing move, which shows that idea with a pair at hand', (idea) => {
  const { losing, lossAfter } = lesson(idea);
  expect(losing.map(lossAfter)).toMatchObject([{ link: { idea }, better: [expect.anything()] }]);
});
