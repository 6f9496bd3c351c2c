import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';

/** A position, with the cell that each number of an earlier board has come to. */
export interface Tracked {
  readonly position: Position;
  /** By the number's cell on that board. Undefined once it has been taken. */
  readonly cells: readonly (number | undefined)[];
}

export function track(position: Position): Tracked {
  return { position, cells: position.board.cells.map((value, cell) => (value ? cell : undefined)) };
}

export function trackThrough(rules: RuleSet, start: Tracked, moves: readonly Move[]): Tracked {
  return moves.reduce(({ position, cells }, move): Tracked => {
    const step = applyMove(rules, position, move)!;
    const shifted = new Map(step.shifts.map(({ from, to }) => [from, to]));
    const after = (cell?: number): number | undefined =>
      cell === undefined || (move !== 'add' && move.includes(cell))
        ? undefined
        : (shifted.get(cell) ?? cell);
    return { position: step.position, cells: cells.map(after) };
  }, start);
}
