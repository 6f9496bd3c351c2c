import type { Pair } from '../../rules/board.ts';
import { classic } from '../../rules/classic.ts';
import { FAMILIES } from '../../rules/families.ts';
import { positionAfter } from '../../rules/moves.ts';
import type { Move, Position } from '../../rules/rule-set.ts';
import { familyCells, oddFamilyLoss } from '../family-cells.ts';
import type { Loss } from '../reasons.ts';
import type { Budget } from '../verdict.ts';
import { byHabit } from './habit-order.ts';
import { findKnot } from './knots.ts';
import { Stacks, toCells } from './stacks.ts';

export function explainClassic(position: Position, closest: readonly Move[], budget: Budget): Loss {
  const { board } = position;
  return oddFamilyLoss(board) ?? findKnot(board, budget) ?? playIntoKnot(position, closest, budget);
}

/** Follows the closest line, or the habits where none was found, until the trouble is plain. */
function playIntoKnot(start: Position, closest: readonly Move[], budget: Budget): Loss {
  const planned = closest.filter((move) => move !== 'add');
  const moves: Pair[] = [];
  let tangle: Loss | undefined;
  let position = start;
  for (let move; (move = planned[moves.length] ?? habitualPair(position));) {
    moves.push(move);
    position = positionAfter(classic, position, [move]);
    const knot = findKnot(position.board, budget);
    if (!knot) continue;
    const line: Loss = { kind: 'line', moves: [...moves], knot };
    // A tangle explains little, and a move or two more usually makes it a plainer knot.
    if (knot.shape !== 'tangled') return line;
    tangle ??= line;
  }
  return tangle ?? { kind: 'deadEnd', moves, cells: familyCells(position.board, FAMILIES) };
}

function habitualPair({ board }: Position): Pair | undefined {
  return byHabit(new Stacks(board)).map(toCells)[0];
}
