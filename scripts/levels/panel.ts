/** The programs that rate the bank. Each gives its chance of clearing a position. */
import { pickOne, type Random } from '../../src/rules/random.ts';
import { measureOnce, type Spot } from './spot.ts';

type Panelist = (start: Spot, random: Random) => number;
type Taste = (spots: readonly Spot[]) => readonly Spot[];

const GAMES = 40;

function best(spots: readonly Spot[], score: (spot: Spot) => number): Spot[] {
  const scores = spots.map(score);
  const most = Math.max(...scores);
  return spots.filter((_, index) => scores[index] === most);
}

export const anyPair: Taste = (spots) => spots;
export const mostPairs: Taste = (spots) => best(spots, ({ next }) => next.length);

/** Avoids a pair if every line that it begins is stuck within so many moves. The chance is exact. */
export function looksAhead(moves: number, taste: Taste): (start: Spot) => number {
  return (start) =>
    measureOnce(start, (spot, chanceOf) => {
      if (spot.size === 0) return 1;
      if (!spot.isWinnable) return 0;
      const liked = taste(spot.next.filter((next) => next.isWinnable || next.canLast(moves)));
      return liked.reduce((sum, next) => sum + chanceOf(next), 0) / liked.length;
    });
}

/** Plays so many random games after each pair, and takes the pair that got furthest. */
function tries(count: number): Panelist {
  return (start, random) => {
    const furthest = (from: Spot): number => {
      let fewest = from.size;
      for (let game = 0; game < count && fewest > 0; game++) {
        let spot = from;
        while (spot.next.length > 0) spot = pickOne(random, spot.next);
        fewest = Math.min(fewest, spot.size);
      }
      return -fewest;
    };
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      let spot = start;
      while (spot.size > 0 && spot.isWinnable) spot = pickOne(random, best(spot.next, furthest));
      if (spot.size === 0) wins++;
    }
    return wins / GAMES;
  };
}

/** Each kind has blind spots of its own, so the two have equal weight. */
export const PANEL: readonly Panelist[] = [
  looksAhead(0, anyPair),
  ...[1, 2, 3, 4, 5].flatMap((moves) => [looksAhead(moves, anyPair), looksAhead(moves, mostPairs)]),
  ...[1, 1, 2, 2, 3, 3, 6, 6, 12, 24].map(tries),
];
