import type { Measures } from '../solver/habits.ts';
import { dayNumber } from './dates.ts';

/** How a game ended. There is one per game id, however often the game was retried or imported. */
export interface Result {
  readonly id: string;
  readonly mode: string;
  /** When it first ended, in milliseconds since 1970. */
  readonly at: number;
  /** Numbers left on the board: 0 is a win. */
  readonly left: number;
  readonly assisted: boolean;
  /** An assisted win that was found from the last winnable position of a loss. */
  readonly comeback?: true;
  /** Of its first ending without help. Results from before format 3 have none. */
  readonly measures?: Measures;
  /** Of a day that is not cleared: its score, and which try it was. Since format 8. */
  readonly score?: number;
  readonly try?: number;
  /** Of a win on a full Classic board: its longest chain. Since format 11. */
  readonly chain?: number;
  /** A day's first clear. Since format 6. */
  readonly clear?: Clear;
}

interface Clear {
  readonly at: number;
  /** The numbers that each try before it left. */
  readonly tries: readonly number[];
  /** Since format 7. */
  readonly score?: number;
  readonly adds?: number;
  /** The longest chain in each stretch of moves. Since format 11. */
  readonly chains?: readonly number[];
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly clean: number;
  readonly comebacks: number;
  readonly streaks: Streaks;
  /** How many games ended in each of `LEFT_BANDS`. */
  readonly bands: readonly number[];
}

/** The least count of numbers left in each band of the chart. */
export const LEFT_BANDS = [0, 1, 5, 9, 15, 25];

export function isCleanWin({ left, assisted }: Result): boolean {
  return left === 0 && !assisted;
}

/** Lower is better. */
function rank({ left, assisted, comeback }: Result): number {
  return left * 3 + (assisted ? (comeback ? 1 : 2) : 0);
}

/** Of two clears in the same instant, the one with help stands. */
function isEarlierClear(result: Result, other: Result): boolean {
  const lead = (other.clear ?? other).at - (result.clear ?? result).at;
  return lead > 0 || (lead === 0 && rank(result) > rank(other));
}

/**
 * The better of two endings of one game, dated by the earlier. Of two clears of a day, the first is
 * final. Gives `known` itself if that stands.
 */
export function mergeResult(known: Result, other: Result, isDay: boolean): Result {
  const areClears = isDay && known.left + other.left === 0;
  // Only losses of a day have scores, and with Adds the fewest left need not be the best.
  const lead = (other.score ?? NaN) - (known.score ?? NaN) || rank(known) - rank(other);
  const isNews = areClears ? isEarlierClear(other, known) : lead > 0;
  const kept = isNews ? other : known;
  const at = Math.min(known.at, other.at);
  const measures = known.measures ?? other.measures;
  const chain = isDay ? kept.chain : Math.max(known.chain ?? 0, other.chain ?? 0) || undefined;
  const isSame = kept.at === at && kept.measures === measures && kept.chain === chain;
  return isSame ? kept : { ...kept, at, measures, chain };
}

/** A result dated in the future comes from a wrong clock, and must not stay the latest for ever. */
export function inOrderOfPlay(results: readonly Result[], now: number): Result[] {
  const isAhead = ({ at }: Result): number => Number(at > now);
  return [...results].sort((a, b) => isAhead(b) - isAhead(a) || a.at - b.at);
}

/** `results` are in the order of play. The streaks here are of wins in a row. */
export function totalsOf(results: readonly Result[]): Totals {
  const bands = LEFT_BANDS.map(() => 0);
  let current = 0;
  let longest = 0;
  for (const { left } of results) {
    bands[LEFT_BANDS.findLastIndex((least) => left >= least)]++;
    current = left === 0 ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  const clean = results.filter(isCleanWin).length;
  const comebacks = results.filter(({ comeback }) => comeback).length;
  return {
    played: results.length,
    won: bands[0],
    clean,
    comebacks,
    streaks: { current, longest },
    bands,
  };
}

/** Time zones span 26 hours, so a traveller's calendar can go back by this many days. */
const MOST_DAYS_AHEAD = 2;

/** Runs of cleared dates. The current one is still alive while today's board is yet to be won. */
export function dayStreaks(cleared: readonly string[], today: string): Streaks {
  const now = dayNumber(today);
  const runTo = new Map<number, number>();
  let [current, longest] = [0, 0];
  for (const day of cleared.map(dayNumber).sort((a, b) => a - b)) {
    const run = (runTo.get(day - 1) ?? 0) + 1;
    runTo.set(day, run);
    longest = Math.max(longest, run);
    if (day >= now - 1 && day <= now + MOST_DAYS_AHEAD) current = Math.max(current, run);
  }
  return { current, longest };
}
