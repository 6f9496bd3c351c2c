/** Players that had no part in rating the bank. Each says whether it cleared a board. */
import type { Board } from '../../src/rules/board.ts';
import { pickOne, randomBelow, type Random } from '../../src/rules/random.ts';
import { rightness, strands } from '../../src/solver/classic/habit-order.ts';
import { Stacks, type SlotPair } from '../../src/solver/classic/stacks.ts';

export type Outsider = (board: Board, random: Random) => boolean;

/** Plays the pair that costs least, and breaks ties at random. */
function byCost(cost: (stacks: Stacks, pair: SlotPair, random: Random) => number): Outsider {
  return (board, random) => {
    const stacks = new Stacks(board);
    for (let pairs; (pairs = stacks.pairs()).length > 0;) {
      const costs = pairs.map((pair) => cost(stacks, pair, random));
      const least = Math.min(...costs);
      const best = pairs.filter((_, index) => costs[index] === least);
      stacks.take(pickOne(random, best));
    }
    return stacks.size === 0;
  };
}

/** Searches so many positions after each pair, depth first in random order, for the fewest left. */
function searches(positions: number): Outsider {
  return byCost((stacks, first, random) => {
    let budget = positions;
    const fewestAfter = (pair: SlotPair): number => {
      const family = stacks.take(pair);
      let fewest = stacks.size;
      const pairs = stacks.pairs();
      while (pairs.length > 0 && fewest > 0 && budget-- > 0) {
        const [next] = pairs.splice(randomBelow(random, pairs.length), 1);
        fewest = Math.min(fewest, fewestAfter(next));
      }
      stacks.putBack(pair, family);
      return fewest;
    };
    return fewestAfter(first);
  });
}

export const OUTSIDERS = {
  'plays leftmost': byCost((_, pair) => rightness(pair)),
  'never strands a number': byCost((stacks, pair) => Number(strands(stacks, pair))),
  'searches 2 positions': searches(2),
  'searches 4 positions': searches(4),
  'searches 10 positions': searches(10),
  'searches 40 positions': searches(40),
} satisfies Record<string, Outsider>;
