/** The rated puzzles of Ladder and Survival, and which of them comes next. */
import { pickOne, randomBelow, type Random } from '../rules/random.ts';
import { seededRandom } from '../rules/seeded-random.ts';

export interface Puzzle {
  readonly id: number;
  readonly rating: number;
  /** In the notation of links. */
  readonly board: string;
}

/** In order of rating. A puzzle's id is its index. */
export type Bank = readonly Puzzle[];

/** A player who leads a puzzle by this much is expected to solve it seven times in ten. */
const LEAD = 150;
/** A puzzle fits if it is within FAR of the aim. The draw is among the NEAR, or the nearest few. */
const [NEAR, FAR, FEWEST_TO_DRAW_FROM] = [75, 300, 20];
/** The hardest puzzles are far apart, so the aim stays below so many of them. */
const THIN_TOP = 100;
/** The first puzzle is among the easiest, and each attempt lets the next be this much harder. */
const FIRST_STEPS = 150;
/** A stiffer puzzle says more about a new player who is doing well, so the lead starts smaller. */
const [PLACING_ATTEMPTS, DOING_WELL_FROM] = [20, 900];

/** Survival draws from a window of the bank, which moves up by a stride for each puzzle. */
const [SURVIVAL_WINDOW, SURVIVAL_STRIDE] = [200, 170];

let loaded: Bank | undefined;

export async function loadBank(): Promise<Bank> {
  const { default: ratings } = await import('./levels/bank.json');
  return (loaded ??= Object.entries(ratings).map(([board, rating], id) => ({ id, rating, board })));
}

function ratingToAimAt(bank: Bank, rating: number, attempts: number): number {
  const stretch = attempts < PLACING_ATTEMPTS ? Math.max(0, rating - DOING_WELL_FROM) / 2 : 0;
  const [lowest, highest] = [bank[0].rating, bank[bank.length - THIN_TOP].rating];
  const aim = Math.max(lowest, rating - LEAD + stretch);
  return Math.min(aim, highest, lowest + attempts * FIRST_STEPS);
}

/** `seen` tells when each puzzle was last attempted, by its id. */
export function choosePuzzle(
  bank: Bank,
  rating: number,
  seen: ReadonlyMap<number, number>,
  random: Random,
): Puzzle {
  const aim = ratingToAimAt(bank, rating, seen.size);
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - aim);
  const fitting = bank.filter((puzzle) => distance(puzzle) <= FAR);
  const unseen = fitting
    .filter(({ id }) => !seen.has(id))
    .sort((a, b) => distance(a) - distance(b))
    .filter((puzzle, place) => place < FEWEST_TO_DRAW_FROM || distance(puzzle) <= NEAR);
  if (unseen.length > 0) return pickOne(random, unseen);
  return fitting.reduce((oldest, each) =>
    seen.get(each.id)! < seen.get(oldest.id)! ? each : oldest,
  );
}

/**
 * A seed is the same run in every release, so this must never change what it gives. A run that
 * outlasts the whole bank begins again.
 */
export function survivalPuzzle(bank: Bank, seed: string, index: number): Puzzle {
  const random = seededRandom(`survival/${seed.toLowerCase()}`);
  const unused = [...bank];
  for (let step = 0; ; step++) {
    const end = Math.min(unused.length, SURVIVAL_WINDOW + step * SURVIVAL_STRIDE);
    const [puzzle] = unused.splice(
      end - 1 - randomBelow(random, Math.min(end, SURVIVAL_WINDOW)),
      1,
    );
    if (step >= index % bank.length) return puzzle;
  }
}
