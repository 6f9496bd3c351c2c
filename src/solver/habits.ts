/** The three habits that win Classic, and which of them a player lacks. See docs/winning.md. */

/** Clear from one side, keep pairs open, and look for knots. */
export type Habit = 'side' | 'open' | 'knots';

/** The opening is play with more numbers than this. The rest is the ending. */
export const ENDING_NUMBERS = 30;

/** What is kept of how a game was played. Shares are from 0 to 1, to two decimals. */
export interface Measures {
  /** The share of random games that win from where the opening ended. */
  readonly opening?: number;
  /** Where the opening's pairs lay among those on offer: 0 is rightmost, and 1 leftmost. */
  readonly leftward?: number;
  /** Positions passed safely in which at least half of the pairs would have lost. */
  readonly traps: number;
  /** In a won game: where just one of three pairs or more won, and of those the one with most. */
  readonly escape?: { readonly index: number; readonly legal: number };
  /** The habit that would have avoided the losing move, if either would. */
  readonly slip?: 'open' | 'knots';
}

/** Each habit's rate is with those before it. `npm run bench -- habits` measures them. */
export const HABIT_WIN_RATES = { random: 0.16, side: 0.51, open: 0.8, knots: 0.91 } as const;

/** The mean `opening` of a way to open is, by definition, its win rate with a random ending. */
export const MEAN_OPENING = { random: HABIT_WIN_RATES.random, side: HABIT_WIN_RATES.side } as const;

const FEWEST_GAMES = 5;
const FEWEST_SLIPS = 2;
const GOOD_OPENING = (MEAN_OPENING.random + MEAN_OPENING.side) / 2;
/** A player this far from the middle has the habit, and poor openings were the luck of the deal. */
const HABITUAL_LEAN = 0.25;

/** The habit that would gain most in these games. The opening comes first, as it is worth most. */
export function habitToLearn(measures: readonly Measures[]): Habit | undefined {
  if (measures.length < FEWEST_GAMES) return undefined;
  if (opensPoorly(measures)) return 'side';
  const [open, knots] = ['open', 'knots'].map(
    (habit) => measures.filter(({ slip }) => slip === habit).length,
  );
  if (Math.max(open, knots) < FEWEST_SLIPS) return undefined;
  return open >= knots ? 'open' : 'knots';
}

function opensPoorly(measures: readonly Measures[]): boolean {
  const openings = measures.flatMap(({ opening }) => opening ?? []);
  const leanings = measures.flatMap(({ leftward }) => leftward ?? []);
  const fromMiddle = (leftward: number): number => Math.abs(leftward - 0.5);
  const keepsToSide = leanings.length > 0 && mean(leanings.map(fromMiddle)) >= HABITUAL_LEAN;
  return openings.length >= FEWEST_GAMES && mean(openings) < GOOD_OPENING && !keepsToSide;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
