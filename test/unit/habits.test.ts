import { describe, expect, test } from 'vitest';
import { HABIT_PLAYERS, playAs, winRate } from '../../scripts/bench/habit-play.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { measureOpening } from '../../src/solver/classic/measures.ts';
import { winnableDeal } from '../../src/deals/classic.ts';
import { HABIT_WIN_RATES, habitToLearn, mean, MEAN_OPENING } from '../../src/solver/habits.ts';
import { Replay } from '../../src/rules/replay.ts';
import { cases, positionOf } from './helpers.ts';
import { logOf } from './solver-helpers.ts';

const dealer = seededRandom('deals for habits');
const deals = Array.from({ length: 400 }, () => winnableDeal(dealer).board);
const { measure } = createAdviser();

test.each(Object.entries(HABIT_WIN_RATES))('%s wins about %f of its games', (habit, rate) => {
  const measured = winRate(HABIT_PLAYERS[habit], deals, seededRandom(habit));
  expect(Math.abs(measured - rate)).toBeLessThan(0.05);
});

test.each([
  ['random', 0.5],
  ['side', 1],
])('the openings of %s play measure as the chart says', (habit, leftward) => {
  const random = seededRandom(habit);
  const openings = deals.slice(0, 150).map((board) => {
    const moves = playAs(HABIT_PLAYERS[habit], board, random);
    return measureOpening(new Replay(classic, startingPosition(board), moves));
  });
  const meanOf = (name) => mean(openings.map((opening) => opening[name]));
  expect(Math.abs(meanOf('opening') - MEAN_OPENING[habit])).toBeLessThan(0.05);
  expect(meanOf('leftward')).toBeCloseTo(leftward, 1);
});

describe('the measures', () => {
  test('of a full game include its opening', () => {
    const moves = playAs(HABIT_PLAYERS.side, deals[0], seededRandom('one'));
    const measures = measure({ rules: 'classic', start: startingPosition(deals[0]), moves });
    expect(measures).toMatchObject({ leftward: 1, opening: Number(measures.opening.toFixed(2)) });
  });

  test('of Ten are just the traps passed', () => {
    // Four of its eight pairs lose at first, and fewer than half after that.
    const log = logOf(ten, '0500-0555-5550-0050', [1, 5], [6, 7], [8, 9], [10, 14]);
    expect(measure(log)).toStrictEqual({ traps: 1 });
  });

  test('blame only a habit that would have helped', () => {
    const slips = new Set();
    for (const { board, played, winning, knots } of cases('losses')) {
      const position = positionOf(classic, board);
      const open = (pair) =>
        legalPairs(classic, positionAfter(classic, position, [pair]).board).length;
      const pairs = legalPairs(classic, position.board);
      const habitual = pairs.filter((pair) => open(pair) === Math.max(...pairs.map(open)));
      const habitWins = habitual.every((pair) => winning.map(String).includes(String(pair)));
      const { slip } = measure(logOf(classic, board, played));
      expect(slip === 'open').toBe(habitWins);
      if (!habitWins && knots.length > 0) expect(slip).toBe('knots');
      slips.add(slip);
    }
    expect(slips).toEqual(new Set(['open', 'knots', undefined]));
  });
});

describe('the habit to learn', () => {
  const games = (count, measures) => Array(count).fill({ traps: 0, ...measures });
  const good = { opening: 0.55, leftward: 0.9 };

  test.each([
    ['too few games', games(4, { opening: 0.1, leftward: 0.5, slip: 'open' }), undefined],
    ['poor openings', games(5, { opening: 0.1, leftward: 0.5, slip: 'open' }), 'side'],
    ['unlucky deals', games(5, { opening: 0.1, leftward: 0.95, slip: 'open' }), 'open'],
    ['a good opening of their own', games(5, { opening: 0.5, leftward: 0.4 }), undefined],
    ['one slip', [...games(9, good), ...games(1, { slip: 'open' })], undefined],
    ['mostly knots', [...games(2, { slip: 'open' }), ...games(3, { slip: 'knots' })], 'knots'],
  ])('after %s', (_, measures, habit) => {
    expect(habitToLearn(measures)).toBe(habit);
  });
});
