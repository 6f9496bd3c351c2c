import type { Random } from '../../rules/random.ts';
import { seededRandom } from '../../rules/seeded-random.ts';

/** Enough for a standard error of under four points. */
const GAMES = 200;

/** Always from the same seed, so that a position has the same share in every review. */
export function shareOfWins(winsOnce: (random: Random) => boolean): number {
  const random = seededRandom('forgiveness');
  let wins = 0;
  for (let game = 0; game < GAMES; game++) if (winsOnce(random)) wins++;
  return wins / GAMES;
}
