import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backTo, canUndo, withMove, replay, retry, startGame } from '../../src/game/game.ts';
import { undone } from '../../src/game/help.ts';
import { pick } from '../../src/game/selection.ts';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { ten } from '../../src/rules/ten.ts';
import { classicBoards, gameOf, legalMoves, sheetBoards } from './helpers.ts';

const stepBack = (game) => undone(game, {});

describe('undo', () => {
  test.each([
    [classic, classicBoards()],
    [lines, sheetBoards],
  ])('restores the position exactly (rule set %#)', (rules, boards) => {
    fc.assert(
      fc.property(boards, fc.array(fc.nat(), { maxLength: 6 }), (board, choices) => {
        let game = startGame(rules, 'id', board);
        for (const choice of choices) {
          const moves = legalMoves(rules, game.position);
          if (moves.length === 0) break;
          const next = withMove(game, moves[choice % moves.length]).game;
          expect(backTo(next, game.moves.length).position).toEqual(game.position);
          game = next;
        }
      }),
      { numRuns: 60 },
    );
  });

  test('takes back one move, then waits for the next', () => {
    const game = gameOf(ten, '191-928', [0, 3], [1, 2]);
    expect(canUndo(game, false)).toBe(true);
    const earlier = stepBack(game);
    expect([canUndo(earlier, false), earlier.assisted]).toEqual([false, false]);
    expect(canUndo(withMove(earlier, [4, 5]).game, false)).toBe(true);
  });

  test('goes deeper in relaxed play, which counts as help until a retry', () => {
    const earlier = stepBack(gameOf(ten, '191-928', [0, 3], [1, 2]));
    expect(canUndo(earlier, true)).toBe(true);
    const atStart = stepBack(earlier);
    expect([canUndo(atStart, true), atStart.assisted]).toEqual([false, true]);
    expect(retry(atStart)).toEqual(gameOf(ten, '191-928'));
  });
});

test('replay names the first illegal move', () => {
  const record = {
    ...gameOf(ten, '191-928'),
    moves: [
      [0, 3],
      [0, 1],
    ],
  };
  expect(() => replay(ten, record)).toThrow('illegalMove 2');
});

test.each([
  ['selects a number', undefined, 0, { selected: 0 }],
  ['clears the selection on the same number', 0, 0, {}],
  ['does nothing on an empty cell', 0, 5, { selected: 0 }],
  ['moves the selection when the pair is refused', 0, 4, { selected: 4 }],
  ['completes a legal pair', 3, 0, { pair: [3, 0] }],
])('a pick %s', (_, selected, cell, expected) => {
  expect(pick(ten, parseBoard(ten, '191-920'), selected, cell)).toEqual(expected);
});
