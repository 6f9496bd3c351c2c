/**
 * Lines and 1 to 19: a best-first search on numbers left, through the real rules. Add makes these
 * games far too large to exhaust, so a loss is claimed only where the search did run dry.
 */
import { numbersOn } from '../../rules/board.ts';
import { oddFamilies } from '../../rules/families.ts';
import { positionsAlong } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import { sheetPairs } from '../../deals/sheet-pairs.ts';
import { Waiting, type Visit } from './waiting.ts';
import { LOST, UNKNOWN, type Budget, type Solution, type Solver } from '../verdict.ts';

/** A position costs in proportion to its size, so the budget is charged that way. */
const CELLS_PER_NODE = 4;
/** The search gives up at this much memory, by a rough count of what it holds. */
const MAX_BYTES = 30_000_000;
const BYTES = { visit: 400, cell: 10, move: 120 };

function keyOf({ board, adds }: Position, rules: RuleSet): string {
  const addsThatCount = rules.add?.limit === Infinity ? 0 : adds;
  return String.fromCharCode(addsThatCount, ...board.cells);
}

function lineTo(end: Visit): Move[] {
  const line: Move[] = [];
  for (let visit = end; visit.from; visit = visit.from.visit) line.push(visit.from.move);
  return line.reverse();
}

function search(rules: RuleSet, start: Position, budget: Budget): Solution {
  const waiting = new Waiting();
  const seen = new Set<string>();
  let bytesHeld = 0;
  let best: Visit | undefined;

  let visit: Visit | undefined = { position: start, left: numbersOn(start.board).length };
  for (; visit; visit = waiting.next(rules)) {
    const { position, left } = visit;
    if (left === 0) return { verdict: 'winnable', line: lineTo(visit), fewestLeft: 0 };
    if (visit.from && left < (best?.left ?? Infinity)) best = visit;
    if (budget.nodes <= 0 || bytesHeld > MAX_BYTES) {
      return best ? { verdict: 'unknown', line: lineTo(best), fewestFound: best.left } : UNKNOWN;
    }
    budget.nodes -= position.board.cells.length / CELLS_PER_NODE;

    const key = keyOf(position, rules);
    const hopeless = position.adds === rules.add?.limit && oddFamilies(position.board).length > 0;
    if (seen.has(key) || hopeless) continue;
    seen.add(key);
    const pairs = sheetPairs(rules, position.board);
    bytesHeld += BYTES.visit + position.board.cells.length * BYTES.cell + pairs.length * BYTES.move;
    for (const move of pairs) waiting.add(left - 2, { visit, move });
    waiting.add(left * 2, { visit, move: 'add' });
  }
  return LOST;
}

/**
 * Remembers the last winning line. A fresh search at each step could wander between lines for
 * ever, or run out of budget on a position that it had already won.
 */
export function createSheetSolver(rules: RuleSet): Solver {
  let known = { keys: [] as string[], line: [] as readonly Move[] };
  return (position, _goal, budget) => {
    const index = known.keys.indexOf(keyOf(position, rules));
    if (index >= 0) return { verdict: 'winnable', line: known.line.slice(index), fewestLeft: 0 };

    const solution = search(rules, position, budget);
    if (solution.verdict === 'winnable') {
      const keys = positionsAlong(rules, position, solution.line).map((each) => keyOf(each, rules));
      known = { keys, line: solution.line };
    }
    return solution;
  };
}
