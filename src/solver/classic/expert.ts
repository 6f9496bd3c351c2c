import { classic } from '../../rules/classic.ts';
import { positionAfter } from '../../rules/moves.ts';
import type { Position } from '../../rules/rule-set.ts';
import type { Expert, Suggestion } from '../expert.ts';
import { LOST, within, type Budget, type Solver, type Verdict } from '../verdict.ts';
import { classicForgiveness } from './forgiveness.ts';
import { byHabit, isOpening, pairsAfter } from './habit-order.ts';
import { smallestKnots } from './knots.ts';
import { createClassicSolver } from './search.ts';
import { Stacks, toCells, type SlotPair } from './stacks.ts';

/** Over a second on a desktop, and well above what the hardest known position takes. */
const NODES = 220_000;
const NODES_BEFORE_KNOTS = 2000;

export function createClassicExpert(): Expert {
  const solve = withKnots(createClassicSolver());
  return {
    rules: classic,
    solve,
    nodes: NODES,
    suggest: (position, { line }, budget) =>
      (line.length > 0 && habitualWinner(solve, position, budget)) || { move: line[0] },

    forgiveness: classicForgiveness,
  };
}

/** A knot often proves in a few hundred nodes a loss that would take the search a hundred thousand. */
function withKnots(search: Solver): Solver {
  return (position, goal, budget) => {
    if (goal === 'fewest') return search(position, goal, budget);
    const quick = within(budget, NODES_BEFORE_KNOTS, (part) => search(position, goal, part));
    if (quick.verdict !== 'unknown') return quick;
    return smallestKnots(position.board, budget).length > 0 ? LOST : search(position, goal, budget);
  };
}

/** The winning pair that the habits rank first. Nothing, if a pair above it is unproven. */
function habitualWinner(solve: Solver, position: Position, budget: Budget): Suggestion | undefined {
  const stacks = new Stacks(position.board);
  const pairs = byHabit(stacks);
  const verdictOn = (pair: SlotPair): Verdict => {
    const next = positionAfter(classic, position, [toCells(pair)]);
    return within(budget, budget.nodes / 2, (part) => solve(next, 'verdict', part)).verdict;
  };

  for (const [rank, pair] of pairs.entries()) {
    const verdict = verdictOn(pair);
    if (verdict === 'unknown') break;
    if (verdict === 'lost') continue;

    const move = toCells(pair);
    if (pairs.slice(rank + 1).every((other) => verdictOn(other) === 'lost')) {
      return { move, why: { kind: 'onlyWinner', of: pairs.length } };
    }
    if (isOpening(stacks)) return { move, why: { kind: 'packed' } };
    return { move, why: { kind: 'keepsOpen', pairs: pairsAfter(stacks, pair) } };
  }
  return undefined;
}
