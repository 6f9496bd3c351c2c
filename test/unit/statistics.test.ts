import fc from 'fast-check';
import { expect, test } from 'vitest';
import { best } from '../../src/app/records/best.ts';
import { calendar } from '../../src/game/series.ts';
import { dayStreaks, inOrderOfPlay, mergeResult, totalsOf } from '../../src/game/statistics.ts';
import './helpers.ts';

const result = (at, left, assisted = false) => ({ id: 'a', mode: 'classic', at, left, assisted });

test('totals count wins, clean wins, streaks in time order, and numbers left', () => {
  const results = [
    result(5, 0),
    result(1, 0),
    result(4, 6),
    result(2, 0, true),
    result(3, 0),
    result(0, 30),
  ];
  expect(totalsOf(inOrderOfPlay(results, 10))).toEqual({
    played: 6,
    won: 4,
    clean: 3,
    comebacks: 0,
    streaks: { current: 1, longest: 3 },
    bands: [4, 0, 1, 0, 0, 1],
  });
});

test('two endings of a game merge to the better, in any order and any number of times', () => {
  expect(mergeResult(result(1, 0, true), result(2, 0))).toEqual(result(1, 0));
  const any = fc.tuple(fc.nat(3), fc.nat(3), fc.boolean()).map((fields) => result(...fields));
  fc.assert(
    fc.property(any, any, (a, b) => {
      const merged = mergeResult(a, b);
      expect(mergeResult(b, a)).toEqual(merged);
      expect(mergeResult(merged, b)).toBe(merged);
    }),
  );
});

test.each([
  ['2027-01-01', 3],
  ['2027-01-02', 3],
  ['2027-01-03', 0],
  // A traveller's calendar can go back by two days. Further than that, it is a wrong clock.
  ['2026-12-30', 3],
  ['2026-12-28', 1],
])('on %s the Daily streak is %i, and the longest stands', (today, current) => {
  const cleared = ['2027-01-01', '2026-12-30', '2026-12-31', '2026-03-28', '2026-03-29'];
  expect(dayStreaks(cleared, today)).toEqual({ current, longest: 3 });
});

test('an unfinished Daily stays current just after midnight, but not at noon', () => {
  const at = (time) => new Date(`2026-12-26T${time}`).getTime();
  expect(calendar.current(at('00:01'), '2026-12-25', true)).toBe('2026-12-25');
  expect(calendar.current(at('00:01'), '2026-12-25', false)).toBe('2026-12-26');
  expect(calendar.current(at('12:00'), '2026-12-25', true)).toBe('2026-12-26');
});

test('a best only improves, which in 1 to 19 means fewer', () => {
  const mine = { classic: 300, paper: 60, 'ten/2': 400 };
  expect(best.absorb(mine, { classic: 200, paper: 70, lines: 0 })).toBe(mine);
  expect(best.absorb(mine, { classic: 420, paper: 40, lines: 9 })).toEqual({
    classic: 420,
    paper: 40,
    lines: 9,
    'ten/2': 400,
  });
});

test('a loss dated in the future does not hold the streak at 0', () => {
  const results = [result(900, 4), result(1, 0), result(2, 0)];
  expect(totalsOf(inOrderOfPlay(results, 10)).streaks.current).toBe(2);
});

test('of a day’s clears on two devices, the earlier stands, though the later is clean', () => {
  const cleared = (at, assisted) => ({ ...result(1, 0, assisted), clear: { at, tries: [] } });
  const [earlier, later] = [cleared(5, true), cleared(9, false)];
  expect(mergeResult(earlier, later, true)).toBe(earlier);
  expect(mergeResult(later, earlier, true)).toBe(earlier);
});
