import { expect, test } from 'vitest';
import { randomGame } from '../../scripts/bench/games.ts';
import { HABIT_PLAYERS, playAs } from '../../scripts/bench/habit-play.ts';
import { winnableDeal } from '../../src/deals/classic.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { lines } from '../../src/rules/lines.ts';
import {
  isCleared,
  positionAfter,
  positionsAlong,
  startingPosition,
} from '../../src/rules/moves.ts';
import { paper, PAPER_START } from '../../src/rules/paper.ts';
import { Replay } from '../../src/rules/replay.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { cases, positionOf } from './helpers.ts';
import { logOf } from './solver-helpers.ts';

const adviser = createAdviser();
const solve = createClassicSolver();
const verdictOn = (position) => solve(position, 'verdict', { nodes: Infinity }).verdict;
const reviewOf = (log, { review } = adviser) => [...review(log)].at(-1);

/** The exact chance that uniformly random play wins. */
function chanceOf(rules, position) {
  const pairs = legalPairs(rules, position.board);
  const chances = pairs.map((pair) => chanceOf(rules, positionAfter(rules, position, [pair])));
  if (pairs.length === 0) return Number(isCleared(position.board));
  return chances.reduce((sum, chance) => sum + chance) / pairs.length;
}

test('finds the losing move, the forks and the wins of random games, won or lost', () => {
  const random = seededRandom('review');
  const endings = new Set();
  for (let round = 0; round < 8; round++) {
    const { board } = winnableDeal(random);
    const moves = playAs(round % 4 ? HABIT_PLAYERS.random : HABIT_PLAYERS.open, board, random);
    const positions = positionsAlong(classic, startingPosition(board), moves).slice(24);
    const log = { rules: 'classic', start: positions[0], moves: moves.slice(24) };
    const { verdicts, lastChance, loss, forks, forgiveness } = reviewOf(log);
    expect(verdicts).toEqual(positions.map(verdictOn));
    expect(lastChance.index).toBe(verdicts.lastIndexOf('winnable'));
    expect(!!loss).toBe(verdicts.includes('lost'));
    expect(forgiveness.filter((share, index) => share && verdicts[index] === 'lost')).toEqual([]);

    const expected = positions.flatMap((position, index) => {
      const legal = legalPairs(classic, position.board);
      const winning = legal.filter(
        (pair) => verdictOn(positionAfter(classic, position, [pair])) === 'winnable',
      );
      const isFork = winning.length > 0 && winning.length < legal.length;
      return isFork ? { index, legal: legal.length, winning } : [];
    });
    expect(forks).toMatchObject(expected);

    const passed = expected.filter(({ index }) => index < lastChance.index);
    const { traps, escape } = adviser.measure(log);
    expect(traps).toBe(passed.filter(({ legal, winning }) => winning.length <= legal / 2).length);
    const narrow = passed.filter(({ legal, winning }) => !loss && legal > 2 && !winning[1]);
    expect(escape?.legal).toBe(narrow.map(({ legal }) => legal).sort((a, b) => b - a)[0]);
    endings.add(verdicts.at(-1));
  }
  expect(endings).toEqual(new Set(['winnable', 'lost']));
});

test('a win through the only pair that wins is an escape', () => {
  const { board, winning } = cases('losses').find(
    (each) => each.winning.length === 1 && adviser.choices(logOf(classic, each.board)).legal[4],
  );
  const log = logOf(
    classic,
    board,
    ...createClassicSolver()(logOf(classic, board).start, 'verdict', { nodes: 1e6 }).line,
  );
  const { escape } = adviser.measure(log);
  const choices = adviser.choices({ ...log, moves: log.moves.slice(0, escape.index) });
  expect([choices.legal.length, choices.winning.length]).toEqual([escape.legal, 1]);
  expect(escape.legal).toBeGreaterThanOrEqual(5);
  expect(adviser.measure(logOf(classic, board, winning[0])).escape).toBeUndefined();
});

test('yields ever fuller snapshots, of which only the last is done', () => {
  const { board, played } = cases('losses')[3];
  const snapshots = [...adviser.review(logOf(classic, board, played))];
  expect(snapshots.map(({ done }) => done)).toEqual([false, false, true]);
  expect(snapshots[0].loss.index).toBe(0);
  expect(snapshots[1]).toMatchObject(snapshots[0]);
  expect(snapshots[2]).toMatchObject({ ...snapshots[1], done: true });
});

test.each([
  [classic, '9000009-4000045-1059073'],
  [classic, '1000000-5000001-8000004-5703054-3702533'],
  [ten, '191-928'],
  [ten, '5555-5555'],
])('forgiveness is near the exact chance of random play (%#)', (rules, board) => {
  const [share] = reviewOf(logOf(rules, board)).forgiveness;
  expect(Math.abs(share - chanceOf(rules, positionOf(rules, board)))).toBeLessThan(0.08);
});

test.each(['1123000', '1123230'])('%s was never winnable, and so has no better future', (board) => {
  const log = logOf(classic, board, [77, 78]);
  const { verdicts, loss } = reviewOf(log);
  expect([verdicts, loss.index, loss.better]).toEqual([['lost', 'lost'], 0, undefined]);
  expect(adviser.judge(log)).toEqual({ verdict: 'lost', loss });
});

test('leaves what it cannot prove as unknown', () => {
  const log = logOf(paper, PAPER_START, [0, 9]);
  const hasty = createAdviser(1);
  expect(reviewOf(log, hasty)).toEqual({ verdicts: ['unknown', 'unknown'], forks: [], done: true });
  expect(hasty.choices(log)).toMatchObject({ winning: [], losing: [] });
  expect(hasty.judge(log)).toEqual({ verdict: 'unknown' });
});

test('finds a fork in Lines once the Adds are gone', () => {
  const trapped = { ...positionOf(lines, '924266869-888'), adds: 5 };
  const { forks, forgiveness } = reviewOf({ rules: 'lines', start: trapped, moves: [] });
  expect(forks).toMatchObject([{ index: 0, winning: expect.arrayContaining([expect.anything()]) }]);
  expect(forgiveness).toBeUndefined();
});

test('a replay gives every position of a long game', () => {
  const { board } = positionOf(paper, PAPER_START);
  const { start, moves } = randomGame(paper, board, seededRandom('long'), { longest: 150 });
  const replay = new Replay(paper, start, moves);
  const positions = positionsAlong(paper, start, moves);
  expect(positions.map((_, index) => replay.at(index))).toEqual(positions);
});
