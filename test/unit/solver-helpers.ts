import { numbersOn } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { familyOf } from '../../src/rules/families.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { positionAfter, startingPosition } from '../../src/rules/moves.ts';
import { randomBelow } from '../../src/rules/random.ts';
import { positionOf } from './helpers.ts';

export const logOf = (rules, notation, ...moves) => ({
  rules: rules.id,
  start: positionOf(rules, notation),
  moves,
});

export const logAt = (rules, start) => ({ rules: rules.id, start, moves: [] });

export const leftAfter = (rules, position, line) =>
  numbersOn(positionAfter(rules, position, line).board).length;

export const cellsOf = (board, families) =>
  [...board.cells.keys()].filter((cell) => families.includes(familyOf(board.cells[cell])));

/** A Classic board of so many pairs, dropped into random columns. */
export function evenBoard(random, pairs) {
  const values = Array.from({ length: pairs }, () => 1 + randomBelow(random, 9)).flatMap(
    (value) => [value, 10 - value],
  );
  const cells = Array(84).fill(0);
  while (values.length > 0) {
    let cell = 77 + randomBelow(random, 7);
    while (cells[cell]) cell -= 7;
    [cells[cell]] = values.splice(randomBelow(random, values.length), 1);
  }
  return { columns: 7, cells };
}

/**
 * Tries everything in the relaxed game of some families, through the real rules. It tells whether
 * they can be cleared, and the first cells of those numbers that some play removes.
 */
export function relaxedPlay(board, families) {
  const own = cellsOf(board, families);
  const removable = new Set();
  const seen = new Set();
  let clears = false;
  // Each number is written as its first cell plus one, so that it can be followed as it falls.
  const take = (tags, pair) => classic.remove(startingPosition(tags), pair).position.board;

  function visit(tags) {
    const isOwn = (cell) => own.includes(tags.cells[cell] - 1);
    const key = tags.cells.map((tag, cell) => (isOwn(cell) ? tag : tag && 'x')).join();
    if (seen.has(key)) return;
    seen.add(key);
    if (!tags.cells.some((_, cell) => isOwn(cell))) clears = true;
    const values = { columns: 7, cells: tags.cells.map((tag) => tag && board.cells[tag - 1]) };
    for (const pair of legalPairs(classic, values).filter(([cell]) => isOwn(cell))) {
      for (const cell of pair) removable.add(tags.cells[cell] - 1);
      visit(take(tags, pair));
    }
    tags.cells.forEach((tag, cell) => tag && !isOwn(cell) && visit(take(tags, [cell, cell])));
  }

  visit({ columns: 7, cells: board.cells.map((value, cell) => value && cell + 1) });
  return { clears, removable };
}
