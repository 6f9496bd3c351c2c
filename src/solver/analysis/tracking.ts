/** Keeps track of which number is which while they fall. */
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet, Shift } from '../../rules/rule-set.ts';

export function cellAfter(cell: number, shifts: readonly Shift[]): number {
  return shifts.find(({ from }) => from === cell)?.to ?? cell;
}

/** Where these numbers are after a move, less those that it took. */
export function follow(cells: readonly number[], move: Move, shifts: readonly Shift[]): number[] {
  return cells
    .filter((cell) => move === 'add' || !move.includes(cell))
    .map((cell) => cellAfter(cell, shifts));
}

/** Where these numbers were before a move. */
export function traceBack(cells: readonly number[], shifts: readonly Shift[]): number[] {
  return cells.map((cell) => shifts.find(({ to }) => to === cell)?.from ?? cell);
}

/** Where numbers that stand in `cells` after a line of play stood at its start. */
export function origins(
  rules: RuleSet,
  start: Position,
  line: readonly Move[],
  cells: readonly number[],
): readonly number[] {
  let position = start;
  const falls = line.map((move) => {
    const step = applyMove(rules, position, move)!;
    position = step.position;
    return step.shifts;
  });
  return falls.reduceRight(traceBack, cells);
}
