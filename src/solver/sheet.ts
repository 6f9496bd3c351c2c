/**
 * Lines and 1 to 19: a best-first search on numbers left, through the real rules. Add makes these
 * games far too large to exhaust, so a loss is claimed only where the search did run dry.
 */
import { numbersOn, type Board } from '../rules/board.ts';
import { oddFamilies } from '../rules/families.ts';
import { lines } from '../rules/lines.ts';
import { legalPairs } from '../rules/legal-pairs.ts';
import { applyMove, canAdd, positionsAlong, startingPosition } from '../rules/moves.ts';
import type { Random } from '../rules/random.ts';
import type { Move, Position, RuleSet } from '../rules/rule-set.ts';
import { SHEET_COLUMNS } from '../rules/sheet.ts';
import { randomBoard } from './deal.ts';
import { LOST, UNKNOWN, type Budget, type Solution, type Solver } from './verdict.ts';

const DEALT_NUMBERS = 35;
const DEAL_NODES = 20_000;
/** A position costs in proportion to its size, so the budget is charged that way. */
const CELLS_PER_NODE = 4;
/** The search gives up at this much memory, by a rough count of what it holds. */
const MAX_BYTES = 40_000_000;
const BYTES = { node: 400, cell: 10, move: 120 };

interface Node {
  readonly position: Position;
  readonly from?: Branch;
}

/** A move not yet tried. Its position is only worked out when its turn comes. */
interface Branch {
  readonly node: Node;
  readonly move: Move;
}

function keyOf({ board, adds }: Position, rules: RuleSet): string {
  return `${rules.add?.limit === Infinity ? '' : adds}:${board.cells.join('')}`;
}

function lineTo(end: Node): Move[] {
  const line: Move[] = [];
  for (let node = end; node.from; node = node.from.node) line.unshift(node.from.move);
  return line;
}

function search(rules: RuleSet, start: Position, budget: Budget): Solution {
  /** Untried moves, by the count of numbers that they would leave. */
  const waiting: Branch[][] = [];
  const seen = new Set<string>();
  let bytesHeld = 0;

  for (let node: Node = { position: start }; ;) {
    const { position } = node;
    const left = numbersOn(position.board).length;
    if (left === 0) return { verdict: 'winnable', line: lineTo(node), fewestLeft: 0 };
    if (budget.nodes <= 0 || bytesHeld > MAX_BYTES) return UNKNOWN;
    budget.nodes -= position.board.cells.length / CELLS_PER_NODE;

    const key = keyOf(position, rules);
    const hopeless = position.adds === rules.add?.limit && oddFamilies(position.board).length > 0;
    if (!seen.has(key) && !hopeless) {
      seen.add(key);
      const pairs = legalPairs(rules, position.board);
      bytesHeld +=
        BYTES.node + position.board.cells.length * BYTES.cell + pairs.length * BYTES.move;
      for (const move of pairs) {
        (waiting[left - 2] ??= []).push({ node, move });
      }
      if (canAdd(rules, position)) (waiting[left * 2] ??= []).push({ node, move: 'add' });
    }

    const from = waiting.find((branches) => branches?.length)?.pop();
    if (!from) return LOST;
    node = { position: applyMove(rules, from.node.position, from.move)!.position, from };
  }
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

/** A Lines board, with the moves that prove it winnable. */
export function winnableLinesDeal(random: Random): { board: Board; line: readonly Move[] } {
  for (;;) {
    const board = randomBoard(random, SHEET_COLUMNS, DEALT_NUMBERS);
    const { verdict, line } = search(lines, startingPosition(board), { nodes: DEAL_NODES });
    if (verdict === 'winnable') return { board, line };
  }
}
