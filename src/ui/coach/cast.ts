/** The numbers that a story is about. Each family has a colour, which stays with it as it falls. */
import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import type { Move, Shift } from '../../rules/rule-set.ts';
import type { Marks } from '../board/board-view.ts';
import { cellsOf } from '../play/marks.ts';

const LOOKS = ['first', 'second', 'third'] as const;

export type Look = (typeof LOOKS)[number];

/** Colours go to the families in the order that they come in `cast`. */
export function lookOf({ cells }: Board, cast: readonly number[], cell: number): Look {
  const families = [...new Set(cast.map((each) => familyOf(cells[each])))];
  return LOOKS[Math.min(families.indexOf(familyOf(cells[cell])), LOOKS.length - 1)];
}

export function colour(board: Board, cast: readonly number[]): Marks {
  const withLook = (look: Look): number[] =>
    cast.filter((cell) => lookOf(board, cast, cell) === look);
  return Object.fromEntries(LOOKS.map((look) => [look, withLook(look)]));
}

/** Where these numbers are after a move, less those that it took. */
export function follow(cast: readonly number[], move: Move, shifts: readonly Shift[]): number[] {
  return cast
    .filter((cell) => !cellsOf(move).includes(cell))
    .map((cell) => shifts.find(({ from }) => from === cell)?.to ?? cell);
}

/** Where these numbers were before a move. */
export function traceBack(cast: readonly number[], shifts: readonly Shift[]): number[] {
  return cast.map((cell) => shifts.find(({ to }) => to === cell)?.from ?? cell);
}
