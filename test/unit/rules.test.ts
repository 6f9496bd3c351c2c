import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { applyMove, startingPosition } from '../../src/rules/moves.ts';
import { makeNotation, parseBoard } from '../../src/rules/notation.ts';
import { paper } from '../../src/rules/paper.ts';
import { ten } from '../../src/rules/ten.ts';
import { stuck } from '../stuck-sheet.ts';
import { cases, classicBoards, gameOf, positionOf, sheetBoards, tenBoards } from './helpers.ts';

const reach = (rules, board, cell) =>
  [...new Set(rules.paths(board, cell).map(({ to }) => to))].sort((a, b) => a - b);

describe('Classic', () => {
  test.each(cases('rules'))('pairs, reach and gravity on $board', (known) => {
    const position = positionOf(classic, known.board);
    expect(legalPairs(classic, position.board)).toEqual(known.pairs);
    expect(reach(classic, position.board, known.cell)).toEqual(known.reach);
    const after = known.move && applyMove(classic, position, known.move).position.board;
    expect(after && makeNotation(classic, after)).toBe(known.after);
  });

  test('the last number does not reach the first', () => {
    expect(gameOf(classic, '1234561').outcome).toBe('lost');
  });

  test('a pair scores 10, and an illegal pair is refused', () => {
    const position = positionOf(classic, '1923400');
    expect(applyMove(classic, position, [77, 78]).position).toMatchObject({ score: 10, pairs: 1 });
    for (const move of [[78, 79], [77, 77], [82, 83], [77, 400], 'add']) {
      expect(applyMove(classic, position, move)).toBeUndefined();
    }
  });

  test('gravity keeps each column in order, and the shifts say who fell where', () => {
    const column = (cells, index) => cells.filter((value, cell) => value && cell % 7 === index);
    fc.assert(
      fc.property(classicBoards(), fc.nat(), (board, choice) => {
        const pairs = legalPairs(classic, board);
        fc.pre(pairs.length > 0);
        const pair = pairs[choice % pairs.length];
        const { position, shifts } = applyMove(classic, startingPosition(board), pair);
        const { cells } = position.board;
        const holed = board.cells.map((value, cell) => (pair.includes(cell) ? 0 : value));
        for (let index = 0; index < 7; index++) {
          expect(column(cells, index)).toEqual(column(holed, index));
        }
        expect(cells.some((value, cell) => value && cells[cell + 7] === 0)).toBe(false);
        const shifted = [...holed];
        for (const { from } of shifts) shifted[from] = 0;
        for (const { from, to } of shifts) shifted[to] = holed[from];
        expect(shifted).toEqual(cells);
      }),
    );
  });
});

describe('Ten', () => {
  test('opens with exactly four pairs', () => {
    expect(legalPairs(ten, parseBoard(ten, '191-928')).join(' ')).toBe('0,1 0,3 1,2 4,5');
  });

  test('0-3, 1-2, 4-5 wins with 300', () => {
    const game = gameOf(ten, '191-928', [0, 3], [1, 2], [4, 5]);
    expect([game.outcome, game.position.score]).toEqual(['won', 300]);
  });

  test('0-1, 4-5 is a deadlock at 200', () => {
    const game = gameOf(ten, '191-928', [0, 1], [4, 5]);
    expect([game.outcome, game.position.score]).toEqual(['lost', 200]);
    expect(makeNotation(ten, game.position.board)).toBe('001-900');
  });

  test.each(['33', '109', '10-09', '21-93'])('has no pair on %s', (board) => {
    expect(gameOf(ten, board).outcome).toBe('lost');
  });

  test('5 and 5 match', () => {
    expect(gameOf(ten, '55', [0, 1]).outcome).toBe('won');
  });
});

describe('Lines and 1 to 19', () => {
  test.each(cases('lines'))('replays the $mode game from $board', ({ mode, board, steps }) => {
    const rules = { lines, paper }[mode];
    let position = positionOf(rules, board);
    for (const { move, after } of steps) {
      position = applyMove(rules, position, move).position;
      expect(makeNotation(rules, position.board)).toBe(after);
    }
  });

  test('the shortest 1 to 19 scores the published minimum', () => {
    const [{ board, steps }] = cases('lines');
    const game = gameOf(paper, board, ...steps.map(({ move }) => move));
    expect([game.outcome, game.position.score]).toEqual(['won', paper.par]);
  });

  test.each([
    ['neighbours', '1923', [0, 1], 1],
    ['across a gap', '10923', [0, 2], 4],
    ['round the edge with no gap', '234567231-92', [8, 9], 1],
    ['touching, though reading order crosses gaps', '210000000-093', [1, 10], 1],
    ['one row', '100000009-23', [0, 8], 4 + 10],
    ['two rows', '000000001-900000000-23', [8, 9], 1 + 20],
    ['the board, whose short row stays', '19', [0, 1], 1 + 150],
    ['the board and its full row', '000000019', [7, 8], 1 + 10 + 150],
  ])('Lines scores %s', (_, board, pair, points) => {
    expect(gameOf(lines, board, pair).position.score).toBe(points);
  });

  test('Lines allows five Adds at any time, and is lost with no pair and none left', () => {
    expect(gameOf(lines, '19', 'add').position.board.cells).toEqual([1, 9, 1, 9]);
    const spent = gameOf(lines, '19', 'add', 'add', 'add', 'add', 'add');
    expect(applyMove(lines, spent.position, 'add')).toBeUndefined();
    expect(gameOf(lines, '12').outcome).toBe('playing');
    expect(lines.add.refusal({ ...positionOf(lines, '12'), adds: 5 })).toBe('noAddsLeft');
  });

  test('1 to 19 has no diagonals, and adds only when stuck', () => {
    expect(legalPairs(paper, parseBoard(paper, '123452345-21'))).toEqual([]);
    expect(legalPairs(lines, parseBoard(lines, '123452345-21'))).toContainEqual([0, 10]);
    expect(paper.add.refusal(positionOf(paper, '19'))).toBe('pairRemains');
  });

  test('1 to 19 grows to 2,000 cells and no further', () => {
    expect(gameOf(paper, stuck(1000), 'add').position.board.cells).toHaveLength(2000);
    const full = gameOf(paper, stuck(1001));
    expect([full.outcome, paper.add.refusal(full.position)]).toEqual(['lost', 'boardFull']);
  });

  test('cleared digits are remembered through Adds and closed rows', () => {
    const game = gameOf(lines, '000000055-1923', [9, 10], 'add', [7, 8]);
    expect(game.position.board.cells).toEqual([0, 0, 2, 3, 5, 5, 2, 3]);
    expect(game.position.written).toEqual([1, 9, 2, 3, 5, 5, 2, 3]);
  });
});

describe.each([
  [classic, classicBoards()],
  [ten, tenBoards()],
  [lines, sheetBoards],
  [paper, sheetBoards],
])('rule set %#', (rules, boards) => {
  test('paths are symmetric', () => {
    fc.assert(
      fc.property(boards, (board) =>
        board.cells.every(
          (value, cell) =>
            !value ||
            reach(rules, board, cell).every((to) => reach(rules, board, to).includes(cell)),
        ),
      ),
    );
  });

  test('notation round-trips', () => {
    fc.assert(
      fc.property(boards, (board) => {
        expect(parseBoard(rules, makeNotation(rules, board))).toEqual(board);
      }),
    );
  });
});
