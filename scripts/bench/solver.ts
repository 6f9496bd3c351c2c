import type { Board } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { oddFamilies } from '../../src/rules/families.ts';
import { positionsAlong, startingPosition } from '../../src/rules/moves.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { paper, PAPER_START } from '../../src/rules/paper.ts';
import type { Position, RuleSet } from '../../src/rules/rule-set.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { createClassicSolver } from '../../src/solver/classic/search.ts';
import { findWinByPlaying, randomBoard, winnableDeal } from '../../src/solver/deal.ts';
import { createSheetSolver } from '../../src/solver/sheet.ts';
import type { Budget, Solver } from '../../src/solver/verdict.ts';
import { median, megabytes, ms, percentile, report, timed } from './figures.ts';
import { hardCases, randomGame } from './games.ts';
import { plainSearch } from './plain-search.ts';

const random = seededRandom('bench');
const ample = (): Budget => ({ nodes: 1_000_000 });
const times = <Item>(count: number, make: () => Item): Item[] =>
  Array.from({ length: count }, make);
const spread = (values: number[]): string =>
  `median ${ms(median(values))}, 99th percentile ${ms(percentile(values, 0.99))}`;

function randomPositions(rules: RuleSet, board: Board, longest = Infinity): Position[] {
  const { start, moves } = randomGame(rules, board, random, { longest });
  return positionsAlong(rules, start, moves);
}

function memoryInUse(): number {
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function hardPositions(): Solver {
  const cases = hardCases();
  const total = (decide: (board: Board) => boolean | undefined): number =>
    timed(() => {
      const wrong = cases.findIndex(({ board, winnable }) => decide(board) !== winnable);
      if (wrong >= 0) throw new Error(`Wrong verdict on hard position ${wrong + 1}`);
    });
  const before = memoryInUse();
  const solve = createClassicSolver();
  const isWinnable = { winnable: true, lost: false, unknown: undefined };
  const ours = total(
    (board) => isWinnable[solve(startingPosition(board), 'verdict', ample()).verdict],
  );
  const memory = memoryInUse() - before;
  const plain = total(plainSearch);
  report(
    `All ${cases.length} hard positions`,
    `${(plain / ours).toFixed(1)}x faster (${ms(ours)} against ${ms(plain)})`,
    '5x at least',
  );
  report('Memory that the Classic search holds after them', megabytes(memory), 'under 64 MB');
  return solve;
}

function wholeGames(solve: Solver): void {
  const positions = times(500, () => randomPositions(classic, winnableDeal(random).board)).flat();
  const ours = positions.map((position) => timed(() => solve(position, 'verdict', ample())));
  report('Verdicts over 500 random games', spread(ours), '2 ms at the 99th');
  report(
    'The same by the plain search',
    spread(positions.map(({ board }) => timed(() => plainSearch(board)))),
  );
}

function deals(): void {
  report('A proven Classic deal', spread(times(1000, () => timed(() => winnableDeal(random)))));
  const even = times(48_000, () => randomBoard(random)).filter(
    (board) => oddFamilies(board).length === 0,
  );
  const passedOver = even.filter((board) => !findWinByPlaying(board, random)).length;
  report('Even deals that the dealer fails to prove', `${passedOver} of ${even.length}`);
}

function paperHints(): void {
  const games = times(5, () => randomPositions(paper, parseBoard(paper, PAPER_START), 99));
  const sample = games.flatMap((positions) => positions.filter((_, move) => move % 10 === 0));
  const unsure = sample.filter(
    (position) => createSheetSolver(paper)(position, 'verdict', ample()).verdict === 'unknown',
  );
  report(
    '"Not sure" in the first 100 moves of random 1 to 19',
    `${unsure.length} of ${sample.length} positions`,
  );
}

export function benchSolver(): void {
  wholeGames(hardPositions());
  deals();
  paperHints();
}
