/**
 * One game of Classic, played at random. A first visit waits for a handful of these, before the
 * engine has warmed up, so this works on one array in place and not through the rule set.
 */
import { EMPTY, type Board, type Pair } from '../rules/board.ts';
import { COLUMNS } from '../rules/classic.ts';
import { familyOf } from '../rules/families.ts';
import { randomBelow, type Random } from '../rules/random.ts';

/** A step in cells, and the columns that it crosses. Reading order has no edge to stop at. */
const DIRECTIONS = [1, -1].flatMap((sign) => [
  { step: sign, sideways: 0 },
  ...[-1, 0, 1].map((sideways) => ({ step: sign * COLUMNS + sideways, sideways })),
]);

/** The pairs played until none was left. */
export function playAtRandom(board: Board, random: Random): Pair[] {
  const families = board.cells.map(familyOf);
  const line: Pair[] = [];
  for (let pair; (pair = anyPair(families, random)); line.push(pair)) {
    // The upper one first, as the lower one's going would move it.
    takeOut(families, Math.min(pair[0], pair[1]));
    takeOut(families, Math.max(pair[0], pair[1]));
  }
  return line;
}

/** The first pair found on reading on from a random cell. */
function anyPair(families: readonly number[], random: Random): Pair | undefined {
  const size = families.length;
  const offset = randomBelow(random, size);
  for (let tried = 0; tried < size; tried++) {
    const cell = (offset + tried) % size;
    const partner = families[cell] === EMPTY ? -1 : lastPartner(families, cell);
    if (partner >= 0) return [cell, partner];
  }
  return undefined;
}

/** The highest cell that this one can be removed with, or -1. */
function lastPartner(families: readonly number[], from: number): number {
  let last = -1;
  for (let index = 0; index < DIRECTIONS.length; index++) {
    const { step, sideways } = DIRECTIONS[index];
    let to = from;
    let column = from % COLUMNS;
    let isInside;
    do {
      to += step;
      column += sideways;
      isInside = to >= 0 && to < families.length && column >= 0 && column < COLUMNS;
    } while (isInside && families[to] === EMPTY);
    if (isInside && to > last && families[to] === families[from]) last = to;
  }
  return last;
}

function takeOut(families: number[], cell: number): void {
  for (; cell >= COLUMNS; cell -= COLUMNS) families[cell] = families[cell - COLUMNS];
  families[cell] = EMPTY;
}
