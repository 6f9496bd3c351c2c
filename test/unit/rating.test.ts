import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_RATING, RANK_FLOORS, rankOf, rate } from '../../src/game/rating.ts';

const after = (results, puzzleFor) =>
  results.reduce((rating, solved) => rate(rating, puzzleFor(rating), solved), FIRST_RATING);

test('follows the Glicko formulas', () => {
  // At even odds d is 347.4, so the variance is 1 / (1 / 200² + 1 / 347.4²), or 173.3².
  const before = { value: 1500, deviation: 200 };
  expect(rate(before, 1500, true)).toEqual({ value: 1586, deviation: expect.closeTo(173.3, 1) });
  expect(rate(before, 1500, false).value).toBe(1414);
  // At ten to one d is 604.3, and the variance 189.9².
  expect([true, false].map((solved) => rate(before, 1100, solved).value)).toEqual([1519, 1311]);
});

test('a solve gains whole points and a miss loses them, however uneven the match', () => {
  const between = (min, max) => fc.integer({ min, max });
  const ratings = fc.record({ value: between(101, 9998), deviation: between(80, 350) });
  fc.assert(
    fc.property(ratings, between(100, 3000), (before, puzzle) => {
      const [won, lost] = [true, false].map((solved) => rate(before, puzzle, solved).value);
      expect([won, lost].every(Number.isInteger)).toBe(true);
      expect(won).toBeGreaterThan(before.value);
      expect(lost).toBeLessThan(before.value);
    }),
    { seed: 1 },
  );
});

test('moves fast at first, then settles without freezing', () => {
  const gainAfter = (count) => {
    const results = Array.from({ length: count }, (_, index) => index % 2 === 0);
    const rating = after(results, ({ value }) => value);
    return rate(rating, rating.value, true).value - rating.value;
  };
  expect([0, 24, 2000].map(gainAfter)).toEqual([175, 32, 32]);
});

test('keeps to three or four digits', () => {
  const always = (solved) => after(Array(20_000).fill(solved), () => 1000).value;
  expect([always(false), always(true)]).toEqual([100, 9999]);
});

test('a rank begins at its floor, and a new player has the first', () => {
  expect(RANK_FLOORS.map(rankOf)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(RANK_FLOORS.slice(1).map((floor) => rankOf(floor - 1))).toEqual([0, 1, 2, 3, 4]);
  expect(rankOf(FIRST_RATING.value)).toBe(0);
});
