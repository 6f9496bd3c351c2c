/** Makes the bank of Ladder and Survival: each puzzle's notation with its rating, easiest first. */
import { findCandidates, type Candidate, type Search } from './candidates.ts';
import { fitDifficulties } from './fit.ts';

/** Most endings are easy, so the later searches keep only those that luck seldom wins. */
export const SEARCHES: readonly Search[] = [
  { size: 8, count: 330, luck: 1 },
  { size: 10, count: 330, luck: 1 },
  { size: 12, count: 300, luck: 1 },
  { size: 14, count: 150, luck: 1 },
  { size: 10, count: 250, luck: 0.3 },
  { size: 12, count: 200, luck: 0.3 },
  { size: 12, count: 250, luck: 0.2 },
  { size: 14, count: 350, luck: 0.2 },
  { size: 16, count: 350, luck: 0.2 },
  { size: 18, count: 300, luck: 0.1 },
  { size: 20, count: 200, luck: 0.1 },
  { size: 22, count: 120, luck: 0.1 },
  { size: 24, count: 40, luck: 0.2 },
  { size: 26, count: 10, luck: 0.2 },
  { size: 14, count: 150, luck: 0.05 },
  { size: 16, count: 150, luck: 0.03 },
  { size: 16, count: 200, luck: 0.01 },
  { size: 18, count: 200, luck: 0.01 },
  { size: 20, count: 100, luck: 0.01 },
  { size: 22, count: 60, luck: 0.01 },
  { size: 16, count: 150, luck: 0.002 },
  { size: 18, count: 250, luck: 0.001 },
  { size: 20, count: 120, luck: 0.001 },
  { size: 18, count: 300, luck: 0.0003 },
  { size: 20, count: 100, luck: 0.0003 },
];

const LOWEST_RATING = 500;
const POINTS_PER_LOG_ODDS = 140;
/** From each of these ratings on, a puzzle needs one more decision, so that none is one hard guess. */
const MORE_DECISIONS_FROM = [0, 900, 1200, 1500];

export function rateCandidates(candidates: readonly Candidate[]): Record<string, number> {
  const difficulties = fitDifficulties(candidates.map(({ chances }) => chances));
  const easiest = Math.min(...difficulties);
  const rated = candidates.map((candidate, index) => ({
    ...candidate,
    rating: Math.round(LOWEST_RATING + POINTS_PER_LOG_ODDS * (difficulties[index] - easiest)),
  }));
  return Object.fromEntries(
    rated
      .filter(({ rating, decisions }) => rating < (MORE_DECISIONS_FROM[decisions] ?? Infinity))
      .sort((a, b) => a.rating - b.rating)
      .map(({ board, rating }) => [board, rating]),
  );
}

export function generateBank(): Record<string, number> {
  return rateCandidates(findCandidates(SEARCHES));
}
