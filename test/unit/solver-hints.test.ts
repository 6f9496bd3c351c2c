import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGame, upTo } from '../../scripts/bench/games.ts';
import { numbersOn } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { oddFamilies } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { lines } from '../../src/rules/lines.ts';
import { outcomeOf, positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { paper, PAPER_START } from '../../src/rules/paper.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { randomBoard, winnableDeal } from '../../src/deals/classic.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';
import { dealStage } from '../../src/deals/stages.ts';
import { bruteForce, positionOf, tenBoards } from './helpers.ts';
import { leftAfter, logAt, logOf } from './solver-helpers.ts';

const adviser = createAdviser();
const solve = createClassicSolver();

/** Each position, with its hint, of a game played by hints alone. It must end in a win. */
function followHints(rules, start) {
  const steps = [];
  let position = start;
  while (outcomeOf(rules, position) === 'playing') {
    const hint = adviser.hint(logAt(rules, position));
    expect(hint.verdict).toBe('winnable');
    steps.push({ position, ...hint });
    position = positionAfter(rules, position, [hint.move]);
  }
  expect(outcomeOf(rules, position)).toBe('won');
  expect(steps.at(-1).why).toEqual({ kind: 'clears' });
  return steps;
}

/** How many legal pairs each legal pair of Lines would leave. */
const pairsLeftBy = (position) =>
  legalPairs(lines, position.board).map(
    (pair) => legalPairs(lines, positionAfter(lines, position, [pair]).board).length,
  );

test('hints alone clear Classic and Ten', () => {
  const { board } = winnableDeal(seededRandom('hints'));
  expect(followHints(classic, startingPosition(board))).toHaveLength(42);
  expect(followHints(ten, positionOf(ten, '191-928'))).toHaveLength(3);
});

test('a Classic hint is the winning pair that the habits pick, for a true reason', () => {
  const random = seededRandom('reasons');
  const kinds = new Set();
  for (let round = 0; round < 8; round++) {
    const log = randomGame(classic, winnableDeal(random).board, random);
    for (let count = 22; count < log.moves.length; count++) {
      const { verdict, move, why } = adviser.hint(upTo(log, count));
      if (verdict !== 'winnable') break;
      const position = positionAfter(classic, log.start, log.moves.slice(0, count));
      const after = (pair) => positionAfter(classic, position, [pair]);
      const legal = legalPairs(classic, position.board);
      const winning = legal.filter(
        (pair) => solve(after(pair), 'verdict', { nodes: Infinity }).verdict === 'winnable',
      );
      const open = (pair) => legalPairs(classic, after(pair).board).length;
      const columns = ([first, second]) => (first % 7) + (second % 7);
      const left = numbersOn(position.board).length;

      expect(winning).toContainEqual(move);
      if (left === 2) expect(why).toEqual({ kind: 'clears' });
      else if (winning.length === 1) expect(why).toEqual({ kind: 'onlyWinner', of: legal.length });
      else if (left > 30) {
        expect(why).toEqual({ kind: 'packed' });
        expect(columns(move)).toBe(Math.min(...winning.map(columns)));
      } else {
        expect(why).toEqual({ kind: 'keepsOpen', pairs: open(move) });
        expect(open(move)).toBe(Math.max(...winning.map(open)));
      }
      kinds.add(why.kind);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['onlyWinner', 'packed', 'keepsOpen']));
});

test('a forced number in Ten has just the one partner', () => {
  let forced = 0;
  fc.assert(
    fc.property(tenBoards(4, fc.constantFrom(0, 5, 5, 5, 5, 5)), (board) => {
      const position = startingPosition(board);
      const { move, why } = adviser.hint(logAt(ten, position));
      if (why?.kind !== 'forced') return;
      forced++;
      expect(legalPairs(ten, board).filter((pair) => pair.includes(why.cell))).toEqual([move]);
      expect(bruteForce(ten, positionAfter(ten, position, [move]))).toBe(0);
    }),
  );
  expect(forced).toBeGreaterThan(5);
});

test('hints alone clear Lines and 1 to 19, for true reasons', () => {
  const deals = [1, 3, 5, 8, 10].map((stage) => dealStage('hints', stage));
  const games = [
    [paper, positionOf(paper, PAPER_START)],
    // The last Add must come before the pairs run out.
    [lines, { ...positionOf(lines, '289924'), adds: 4 }],
    ...deals.map(({ board, spentAdds }) => [
      lines,
      { ...startingPosition(board), adds: spentAdds },
    ]),
  ];
  const kinds = new Set();
  for (const [rules, start] of games) {
    for (const { position, move, why } of followHints(rules, start).slice(0, -1)) {
      const { board } = position;
      const next = positionAfter(rules, position, [move]).board;
      const families = oddFamilies(board);
      const pairs = legalPairs(rules, next).length;
      const isHabit =
        rules === lines && move !== 'add' && pairs === Math.max(1, ...pairsLeftBy(position));
      let truth;
      if (legalPairs(rules, board).length === 0) truth = { kind: 'noPair' };
      else if (isHabit) truth = { kind: 'keepsOpen', pairs };
      else if (move === 'add' && families.length > 0) truth = { kind: 'oddFamily', families };
      else if (next.cells.length < board.cells.length) truth = { kind: 'closesRow' };
      expect(why).toEqual(truth);
      kinds.add(why?.kind);
    }
  }
  expect(kinds).toEqual(new Set([undefined, 'noPair', 'oddFamily', 'closesRow', 'keepsOpen']));
});

test('a Lines hint is a pair that leaves the most pairs, unless all of those lose', () => {
  const random = seededRandom('habit');
  const seen = new Set();
  for (let round = 0; round < 3000; round++) {
    const position = { ...startingPosition(randomBoard(random, 9, 14)), adds: 5 };
    if (oddFamilies(position.board).length > 0 || bruteForce(lines, position) > 0) continue;
    const left = pairsLeftBy(position);
    const wins = (pair) => bruteForce(lines, positionAfter(lines, position, [pair])) === 0;
    const habitual = legalPairs(lines, position.board)
      .filter((_, index) => left[index] === Math.max(...left))
      .filter(wins);
    const { move, why } = adviser.hint(logAt(lines, position));

    expect(wins(move)).toBe(true);
    expect(why?.kind === 'keepsOpen').toBe(habitual.length > 0);
    if (habitual.length > 0) expect(habitual).toContainEqual(move);
    seen.add(habitual.length > 0);
  }
  expect(seen).toEqual(new Set([true, false]));
});

test('a hint that is not sure begins the line that left the fewest numbers', () => {
  const start = positionOf(paper, PAPER_START);
  const { line } = createSheetSolver(paper)(start, 'verdict', { nodes: 100 });
  expect(line.length).toBeGreaterThan(1);
  expect(createAdviser(100).hint(logAt(paper, start))).toEqual({
    verdict: 'unknown',
    move: line[0],
    why: { kind: 'fewestFound', left: leftAfter(paper, start, line) },
  });
});

test('a hint on a lost board gives the cause, the best move and the way back', () => {
  expect(adviser.hint(logOf(ten, '191-928', [0, 1]))).toEqual({
    verdict: 'lost',
    loss: expect.objectContaining({
      index: 0,
      moves: [
        [0, 1],
        [4, 5],
      ],
    }),
    move: [4, 5],
    lastWinnable: 0,
  });
});
