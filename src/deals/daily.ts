import type { Board } from '../rules/board.ts';
import { seededRandom } from '../rules/seeded-random.ts';
import { winnableDeal } from './classic.ts';

/** The board for a date written as 2026-12-25. It must be the same in every release. */
export function dailyBoard(date: string): Board {
  return winnableDeal(seededRandom(`daily/${date}`)).board;
}
