import { numbersOn, type Board } from '../../rules/board.ts';
import { legalPairs } from '../../rules/legal-pairs.ts';
import { randomBelow } from '../../rules/random.ts';
import { ten } from '../../rules/ten.ts';
import { shareOfWins } from '../analysis/share-of-wins.ts';
import type { Expert } from '../expert.ts';
import { solveTen } from './search.ts';

/** Verdicts cost none of these. They only bound an explanation. */
const NODES = 500_000;

export const tenExpert: Expert = {
  rules: ten,
  solve: solveTen,
  nodes: NODES,
  suggest: (_position, { line, forced }) => ({
    move: line[0],
    why: forced === undefined ? undefined : { kind: 'forced', cell: forced },
  }),

  forgiveness,
};

/** No pair ever becomes legal, so a random game is the pairs in a random order, where still free. */
function forgiveness(board: Board): number {
  const pairs = legalPairs(ten, board);
  const numbers = numbersOn(board).length;
  const taken = new Uint8Array(board.cells.length);
  return shareOfWins((random) => {
    const untried = [...pairs];
    let left = numbers;
    taken.fill(0);
    while (untried.length > 0) {
      const index = randomBelow(random, untried.length);
      const [first, second] = untried[index];
      untried[index] = untried[untried.length - 1];
      untried.pop();
      if (taken[first] || taken[second]) continue;
      taken[first] = taken[second] = 1;
      left -= 2;
    }
    return left === 0;
  });
}
