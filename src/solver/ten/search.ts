/**
 * Nothing moves in Ten, so a win is a set of legal pairs that covers every number. Neighbours lie
 * on opposite colours of a chessboard, which makes that a bipartite matching: exact at any size.
 */
import { columnOf, numbersOn, rowOf, type Board, type Pair } from '../../rules/board.ts';
import { matchingPaths } from '../../rules/moves.ts';
import type { Position } from '../../rules/rule-set.ts';
import { ten } from '../../rules/ten.ts';
import type { Solution } from '../verdict.ts';

/** For each cell, the cells that it can be removed with. */
function partnersOn(board: Board): number[][] {
  return board.cells.map((_, cell) => matchingPaths(ten, board, cell).map(({ to }) => to));
}

export function solveTen({ board }: Position): Solution {
  const partners = partnersOn(board);
  const isForced = (cell: number): boolean => partners[cell].length === 1;
  const matching = largestMatching(board, partners);
  // A player can follow the reason for a forced pair, so those lead.
  const line = [
    ...matching.filter((pair) => pair.some(isForced)),
    ...matching.filter((pair) => !pair.some(isForced)),
  ];
  const fewestLeft = numbersOn(board).length - 2 * line.length;
  const verdict = fewestLeft === 0 ? 'winnable' : 'lost';
  return { verdict, line, fewestLeft, forced: line[0]?.find(isForced) };
}

function largestMatching(board: Board, partners: number[][]): Pair[] {
  const takenBy = new Map<number, number>();

  /** Finds a partner for a dark cell, if need be by moving other dark cells to new partners. */
  function seat(dark: number, visited: Set<number>): boolean {
    return partners[dark].some((light) => {
      if (visited.has(light)) return false;
      visited.add(light);
      const rival = takenBy.get(light);
      if (rival !== undefined && !seat(rival, visited)) return false;
      takenBy.set(light, dark);
      return true;
    });
  }

  for (const cell of board.cells.keys()) {
    if ((rowOf(board, cell) + columnOf(board, cell)) % 2 === 0) seat(cell, new Set());
  }
  return Array.from(takenBy, (pair): Pair => [Math.min(...pair), Math.max(...pair)]);
}
