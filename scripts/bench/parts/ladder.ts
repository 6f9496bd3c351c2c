/** The figures of docs/ladder.md. */
import { FIRST_RATING, rate } from '../../../src/game/rating.ts';
import { numbersOn } from '../../../src/rules/board.ts';
import { classic } from '../../../src/rules/classic.ts';
import { parseBoard } from '../../../src/rules/notation.ts';
import { seededRandom } from '../../../src/rules/seeded-random.ts';
import {
  choosePuzzle,
  loadBank,
  survivalPuzzle,
  type Bank,
  type Puzzle,
} from '../../../src/deals/bank.ts';
import { median, percent, percentile, report, sum } from '../figures.ts';
import { OUTSIDERS } from '../ladder-players.ts';

const BAND_FLOORS = [500, 700, 900, 1100, 1300, 1500, 1700];
const CLIMBERS = ['searches 2 positions', 'searches 10 positions', 'searches 40 positions'];
const [CAREERS, CAREER_LENGTH, SETTLING] = [60, 100, 25];
/** A rating has settled once it comes this near the player's long-run rating. */
const SETTLED_WITHIN = 100;
const [RUNS, LIVES] = [300, 3];
/** An assumption, not a measurement. A missed puzzle's unplayed pairs stand for reading why. */
const SECONDS_A_PAIR = 5;

/** Whether one player solves each puzzle, by id. No career or run needs a second try at one. */
type Solves = readonly boolean[];

interface Career {
  /** After each puzzle. */
  readonly ratings: number[];
  readonly results: boolean[];
}

const mean = (values: readonly number[]): number => sum(values) / values.length;
const share = (results: readonly boolean[]): string => percent(mean(results.map(Number)));

function playCareer(bank: Bank, solves: Solves, seed: string): Career {
  const random = seededRandom(seed);
  const seen = new Map<number, number>();
  const career: Career = { ratings: [], results: [] };
  for (let rating = FIRST_RATING; career.results.length < CAREER_LENGTH;) {
    const puzzle = choosePuzzle(bank, rating.value, seen, random);
    seen.set(puzzle.id, career.results.length);
    rating = rate(rating, puzzle.rating, solves[puzzle.id]);
    career.ratings.push(rating.value);
    career.results.push(solves[puzzle.id]);
  }
  return career;
}

const sizeOf = ({ board }: Puzzle): number => numbersOn(parseBoard(classic, board)).length;

function reportBands(bank: Bank, players: ReadonlyMap<string, Solves>): void {
  const bands = BAND_FLOORS.map((floor, index) =>
    bank.filter(({ rating }) => rating >= floor && rating < (BAND_FLOORS[index + 1] ?? Infinity)),
  );
  report(
    `Puzzles rated from ${BAND_FLOORS.join(', ')}`,
    bands.map(({ length }) => length).join(', '),
  );
  report('… their median numbers', bands.map((band) => median(band.map(sizeOf))).join(', '));
  for (const [name, solves] of players) {
    const shares = bands.map((band) => share(band.map(({ id }) => solves[id])));
    report(`… solved: ${name}`, shares.join(', '), 'falling');
  }
}

/** Gives each career's last rating. */
function reportLadder(name: string, bank: Bank, solves: Solves): number[] {
  const careers = Array.from({ length: CAREERS }, (_, index) =>
    playCareer(bank, solves, `${name}/${index}`),
  );
  const longRun = mean(careers.flatMap(({ ratings }) => ratings.slice(CAREER_LENGTH / 2)));
  const isSettled = (rating: number): boolean => Math.abs(rating - longRun) <= SETTLED_WITHIN;
  const settling = careers.map(({ ratings }) => ratings.findIndex(isSettled) + 1 || Infinity);
  const early = careers.map(({ ratings }) => ratings[SETTLING - 1]);
  const distances = early.map((rating) => Math.abs(rating - longRun));
  const solvedIn = (from: number, to: number): string =>
    share(careers.flatMap(({ results }) => results.slice(from, to)));

  report(
    `Ladder, ${name}: rating after ${SETTLING}, and long-run`,
    `${median(early)}, ${Math.round(longRun)}`,
  );
  report('… median distance between those', `${Math.round(median(distances))}`);
  report(
    '… puzzles to settle, median and 90th percentile',
    `${median(settling)}, ${percentile(settling, 0.9)}`,
    `about ${SETTLING}`,
  );
  report(`… solved of the first ${SETTLING}`, solvedIn(0, SETTLING));
  report('… solved after those', solvedIn(SETTLING, CAREER_LENGTH), '60 to 80%');
  return careers.map(({ ratings }) => ratings[CAREER_LENGTH - 1]);
}

function playRun(bank: Bank, solves: Solves, seed: string): Puzzle[] {
  const run: Puzzle[] = [];
  for (let lives = LIVES; lives > 0;) {
    const puzzle = survivalPuzzle(bank, seed, run.length);
    run.push(puzzle);
    if (!solves[puzzle.id]) lives--;
  }
  return run;
}

function reportSurvival(name: string, bank: Bank, solves: Solves): void {
  const runs = Array.from({ length: RUNS }, (_, index) => playRun(bank, solves, `run${index}`));
  const scores = runs.map((run) => run.length - LIVES);
  const pairs = median(runs.map((run) => sum(run.map(sizeOf)) / 2));
  report(
    `Survival, ${name}: median score, best score, and median minutes`,
    `${median(scores)}, ${Math.max(...scores)}, ${((pairs * SECONDS_A_PAIR) / 60).toFixed(1)}`,
  );
}

export async function benchLadder(): Promise<void> {
  const bank = await loadBank();
  const boards = bank.map(({ board }) => parseBoard(classic, board));
  const players = new Map(
    Object.entries(OUTSIDERS).map(([name, plays]) => {
      const random = seededRandom(name);
      return [name, boards.map((board) => plays(board, random))];
    }),
  );
  reportBands(bank, players);
  const [weak, middling, strong] = CLIMBERS.map((name) =>
    reportLadder(name, bank, players.get(name)!),
  );
  const inOrder = middling.map((rating, index) => weak[index] < rating && rating < strong[index]);
  report('Careers in which the three end in the right order', share(inOrder), '100%');
  for (const [name, solves] of players) reportSurvival(name, bank, solves);
}
