import type { Board } from '../../rules/board.ts';
import { shareOfWins } from '../analysis/share-of-wins.ts';
import { randomPair } from './random-pair.ts';
import { NO_PAIR, Stacks } from './stacks.ts';

/** Not by `playout.ts`, which favours some pairs over others. */
export function classicForgiveness(board: Board): number {
  const start = new Stacks(board);
  const stacks = new Stacks(board);
  return shareOfWins((random) => {
    stacks.copyFrom(start);
    for (let pair; (pair = randomPair(stacks, random)) !== NO_PAIR;) stacks.take(pair);
    return stacks.size === 0;
  });
}
