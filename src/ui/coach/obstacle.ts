/** What keeps two numbers apart that a winning line will pair. */
import { columnOf, type Board, type Pair } from '../../rules/board.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Path } from '../../rules/paths.ts';
import type { Move } from '../../rules/rule-set.ts';
import { lineBetween } from '../../solver/classic/line-between.ts';
import { cellsOf } from '../game/marks.ts';
import type { Turn } from './story.ts';

export interface Obstacle {
  /** The path between them, clear or not, unless they will meet by another. */
  readonly path?: Path;
  /** The numbers that stand on that path. */
  readonly blockers: readonly number[];
  /** With no such path, the one of the two that has further to drop. */
  readonly tooHigh?: number;
}

/** How far a number drops before it is taken in the pair `later`, in cells. */
function dropOf(board: Board, cell: number, later: Move): number {
  return cellsOf(later).find((each) => columnOf(board, each) === columnOf(board, cell))! - cell;
}

/** `pair` is where the two stand before this turn, and `later` where they are taken. */
export function obstacleTo({ rules, before: { board } }: Turn, pair: Pair, later: Move): Obstacle {
  const [first, second] = pair;
  const lead = dropOf(board, first, later) - dropOf(board, second, later);
  const staysInLine = lead === 0 || columnOf(board, first) === columnOf(board, second);
  const clear = plainestPath(rules, board, pair) as Path | undefined;
  const path = clear ?? (staysInLine ? lineBetween(board, pair) : undefined);
  if (!path) return { blockers: [], tooHigh: lead > 0 ? first : second };
  return { path, blockers: path.via.filter((cell) => board.cells[cell]) };
}
