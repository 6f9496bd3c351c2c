import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { withMove, startGame } from '../../src/game/game.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, canAdd, startingPosition } from '../../src/rules/moves.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { numbersOn } from '../../src/rules/board.ts';

fc.configureGlobal({ seed: 19, numRuns: 200 });

export function cases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const positionOf = (rules, notation) => startingPosition(parseBoard(rules, notation));

export function gameOf(rules, notation, ...moves) {
  const fresh = startGame(rules, 'test', parseBoard(rules, notation));
  return moves.reduce((game, move) => withMove(game, move).game, fresh);
}

export function legalMoves(rules, position) {
  return [...legalPairs(rules, position.board), ...(canAdd(rules, position) ? ['add'] : [])];
}

/** The fewest numbers that any play leaves, by trying everything through the real rules. */
export function bruteForce(rules, position, known = new Map()) {
  const key = position.board.cells.join('');
  if (!known.has(key)) {
    const results = legalPairs(rules, position.board).map((pair) =>
      bruteForce(rules, applyMove(rules, position, pair).position, known),
    );
    known.set(key, Math.min(numbersOn(position.board).length, ...results));
  }
  return known.get(key);
}

export const digit = fc.integer({ min: 1, max: 9 });

/** Classic boards with columns of any height up to `tallest`. */
export function classicBoards(tallest = 12, value = digit) {
  const column = fc.array(value, { maxLength: tallest, size: 'max' });
  return fc
    .array(column, { minLength: 7, maxLength: 7 })
    .map((columns) =>
      classic.boardFrom(
        Array.from({ length: 12 }, (_, row) => columns.map((stack) => stack[11 - row] ?? 0)),
      ),
    );
}

export function tenBoards(most = 9, value = fc.integer({ min: 0, max: 9 })) {
  const side = fc.integer({ min: 1, max: most });
  return fc
    .tuple(side, side)
    .chain(([rows, columns]) =>
      fc
        .array(value, { minLength: rows * columns, maxLength: rows * columns })
        .map((cells) => ({ columns, cells })),
    );
}

export const sheetBoards = fc
  .array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 60, size: 'max' })
  .map((cells) => ({
    columns: 9,
    cells: cells.map((value, cell) => (cell % 9 === 4 ? value || 5 : value)),
  }));
