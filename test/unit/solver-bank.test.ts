import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findCandidates } from '../../scripts/levels/candidates.ts';
import { fitDifficulties } from '../../scripts/levels/fit.ts';
import { numbersOn } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { familyOf } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove } from '../../src/rules/moves.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { choosePuzzle, loadBank, survivalPuzzle } from '../../src/deals/bank.ts';
import file from '../../src/deals/levels/bank.json';
import { positionOf } from './helpers.ts';

const bank = await loadBank();

const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Through the real rules alone, so that fairness does not rest on the search that chose the bank. */
function explore(position, known = new Map()) {
  const key = position.board.cells.map(familyOf).join('');
  if (known.has(key)) return known.get(key);
  const next = legalPairs(classic, position.board).map((pair) =>
    explore(applyMove(classic, position, pair).position, known),
  );
  const isClear = numbersOn(position.board).length === 0;
  const longest = isClear ? Infinity : Math.max(0, ...next.map((each) => each.longest + 1));
  const plausible = next.filter((each) => each.longest >= 6).map((each) => each.chanceSixAhead);
  const chanceSixAhead = plausible.length > 0 ? mean(plausible) : Number(isClear);
  known.set(key, { next, longest, chanceSixAhead });
  return known.get(key);
}

describe('the bank', () => {
  test('never changes', () => {
    expect([bank.length, digest(bank)]).toMatchInlineSnapshot(`
      [
        4548,
        "5283bdc45c6028e3",
      ]
    `);
  });

  test('is in order of rating, and within 80,000 gzipped bytes', () => {
    const ratings = bank.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    expect(gzipSync(JSON.stringify(file)).length).toBeLessThan(80_000);
  });

  test('has boards of 8 to 26 numbers, all different under a swap of families', () => {
    const boards = bank.map(({ board }) => positionOf(classic, board).board);
    const sizes = boards.map((board) => numbersOn(board).length);
    const shapes = boards.map(({ cells }) => {
      const families = cells.map(familyOf);
      return families.map((family) => (family ? families.indexOf(family) : '')).join();
    });
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([8, 26]);
    expect(new Set(shapes).size).toBe(bank.length);
  });

  test.each(bank.filter(({ id }) => id % 150 === 0))('$board is fair', ({ board }) => {
    const { next, chanceSixAhead } = explore(positionOf(classic, board));
    expect(next.length).toBeGreaterThanOrEqual(3);
    expect(next.some(({ longest }) => longest < Infinity)).toBe(true);
    expect(chanceSixAhead).toBeGreaterThanOrEqual(0.5);
  });

  test('holds the boards that its script finds', () => {
    const found = findCandidates([{ size: 8, count: 10, luck: 1 }]).map(({ board }) => board);
    expect(found.filter((board) => board in file)).toHaveLength(10);
  });

  test('the fit recovers the difficulties behind a table of chances', () => {
    const chances = [0, 1, 3].map((difficulty) =>
      [-1, 0.5, 2].map((strength) => 1 / (1 + Math.exp(difficulty - strength))),
    );
    const [easy, middling, hard] = fitDifficulties(chances);
    expect([middling - easy, hard - easy]).toEqual([expect.closeTo(1), expect.closeTo(3)]);
  });
});

describe('choosing a Ladder puzzle', () => {
  function career(rating, length) {
    const random = seededRandom('career');
    const seen = new Map();
    return Array.from({ length }, (_, time) => {
      const puzzle = choosePuzzle(bank, rating, seen, random);
      seen.set(puzzle.id, time);
      return puzzle;
    });
  }

  test('begins among the easiest, and later stays a little below the player', () => {
    const ratings = career(1400, 60).map(({ rating }) => rating);
    expect(ratings[0]).toBeLessThanOrEqual(bank[0].rating + 75);
    expect(Math.max(...ratings.slice(30).map((each) => Math.abs(each - 1250)))).toBeLessThan(76);
  });

  test.each([100, 1200, 9999])('at a rating of %i, 200 in a row have no repeat', (rating) => {
    expect(new Set(career(rating, 200)).size).toBe(200);
  });

  test('repeats only when every puzzle that fits is seen, and then the oldest', () => {
    const seen = new Map(bank.map(({ id }) => [id, id + 1]));
    const choose = () => choosePuzzle(bank, 9999, seen, seededRandom('repeat'));
    const [oldest, unseen] = [bank.at(-10), bank.at(-100)];
    seen.set(oldest.id, 0).delete(0);
    expect(choose()).toBe(oldest);
    seen.delete(unseen.id);
    expect(choose()).toBe(unseen);
  });
});

describe('Survival', () => {
  const run = (seed, length) =>
    Array.from({ length }, (_, index) => survivalPuzzle(bank, seed, index));

  test('a seed is the same run in every release, in either case', () => {
    expect(run('abc123', 8).map(({ id }) => id)).toMatchInlineSnapshot(`
      [
        51,
        366,
        352,
        536,
        794,
        964,
        1204,
        1244,
      ]
    `);
    expect(digest(['0', 'friend', 'z9'].map((seed) => run(seed, 60)))).toMatchInlineSnapshot(
      `"0d765aca1d468314"`,
    );
    expect(run('ABC123', 8)).toEqual(run('abc123', 8));
  });

  test('climbs from the easiest to the hardest, with no repeat', () => {
    const puzzles = run('climb', 100);
    expect(puzzles[0].rating).toBeLessThan(700);
    expect(puzzles[10].rating).toBeGreaterThan(1000);
    expect(puzzles[30].rating).toBeGreaterThan(1700);
    expect(new Set(puzzles).size).toBe(100);
  });

  test('a run that outlasts the bank has used all of it, and begins again', () => {
    const few = bank.slice(0, 250);
    const puzzles = Array.from({ length: 251 }, (_, index) => survivalPuzzle(few, 'long', index));
    expect(new Set(puzzles.slice(0, 250)).size).toBe(250);
    expect(puzzles[250]).toBe(puzzles[0]);
  });
});
