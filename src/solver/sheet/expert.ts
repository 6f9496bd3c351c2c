import { oddFamilies } from '../../rules/families.ts';
import { hasPair, positionAfter } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { Expert } from '../expert.ts';
import type { MoveReason } from '../reasons.ts';
import type { Solution } from '../verdict.ts';
import { habitualWinner } from './habit.ts';
import { createSheetSolver } from './search.ts';

/** Under a second on a desktop. */
const NODES = 600_000;

export function createSheetExpert(rules: RuleSet): Expert {
  const solve = createSheetSolver(rules);
  return {
    rules,
    solve,
    nodes: NODES,
    rationed: true,
    suggest(position, solution, budget) {
      const hasHabit = rules.id === 'lines' && solution.verdict === 'winnable';
      const habitual = hasHabit ? habitualWinner(solve, position, budget) : undefined;
      const move = habitual?.move ?? solution.line[0];
      return { move, why: habitual?.why ?? reasonFor(rules, position, move, solution) };
    },
  };
}

function reasonFor(
  rules: RuleSet,
  position: Position,
  move: Move | undefined,
  { fewestFound }: Solution,
): MoveReason | undefined {
  const { board } = position;
  if (!move) return undefined;
  if (move === 'add' && !hasPair(rules, board)) return { kind: 'noPair' };
  if (fewestFound !== undefined) return { kind: 'fewestFound', left: fewestFound };
  if (move === 'add') {
    const families = oddFamilies(board);
    return families.length > 0 ? { kind: 'oddFamily', families } : undefined;
  }
  const next = positionAfter(rules, position, [move]).board;
  return next.cells.length < board.cells.length ? { kind: 'closesRow' } : undefined;
}
