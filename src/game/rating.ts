/** The Ladder's rating: Mark Glickman's Glicko, with each puzzle an opponent whose rating is exact. */

export interface Rating {
  readonly value: number;
  /** How unsure the value is. The larger it is, the further one puzzle moves the value. */
  readonly deviation: number;
}

export const FIRST_RATING: Rating = { value: 800, deviation: 350 };

export const RANK_FLOORS: readonly number[] = [0, 1000, 1200, 1400, 1600, 1800];

/** People improve, so the rating never becomes too sure to follow them. */
const LEAST_DEVIATION = 110;
const [LOWEST, HIGHEST] = [100, 9999];
/** A lead of 400 points is odds of ten to one. */
const Q = Math.LN10 / 400;

export function rate(before: Rating, puzzleRating: number, solved: boolean): Rating {
  const expected = 1 / (1 + Math.exp(Q * (puzzleRating - before.value)));
  const variance = 1 / (1 / before.deviation ** 2 + Q ** 2 * expected * (1 - expected));
  const surprise = solved ? 1 - expected : expected;
  const points = Math.max(1, Math.round(Q * variance * surprise));
  return {
    value: Math.min(HIGHEST, Math.max(LOWEST, before.value + (solved ? points : -points))),
    deviation: Math.max(LEAST_DEVIATION, Math.sqrt(variance)),
  };
}

/** An index into RANK_FLOORS. */
export function rankOf(value: number): number {
  return RANK_FLOORS.findLastIndex((floor) => value >= floor);
}
