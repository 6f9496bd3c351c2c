import * as v from 'valibot';
import { classic } from '../../rules/classic.ts';
import { isCleared } from '../../rules/moves.ts';
import { makeNotation, parseBoard } from '../../rules/notation.ts';
import { IDEAS, type Idea } from '../../solver/reasons.ts';
import { parseSlot } from '../routing/links.ts';
import { defineRecord } from './kind.ts';
import { count } from './schema.ts';

const MOST_KEPT = 100;

/** The last winnable position of a game that the player lost. */
export interface OwnPuzzle {
  readonly board: string;
  readonly lostAt: number;
  /** When it was last lost or won. */
  readonly playedAt: number;
  /** Whether it has been won at the first try. */
  readonly solved: boolean;
  /** The game that it came from, which shares any help had here. Since format 6. */
  readonly from?: { readonly slot: string; readonly id: string };
  /** What lost it, if a move did. Since format 9. */
  readonly idea?: Idea;
}

/** Those not yet won at the first try, starting with the one seen longest ago. */
export function dueAmong(all: readonly OwnPuzzle[]): OwnPuzzle[] {
  return all.filter(({ solved }) => !solved).sort((a, b) => a.playedAt - b.playedAt);
}

function isProperBoard(notation: string): boolean {
  const board = parseBoard(classic, notation);
  return !isCleared(board) && makeNotation(classic, board) === notation;
}

/** A Classic position that is not cleared, in its one proper spelling. */
export const classicBoard = v.pipe(v.string(), v.maxLength(95), v.check(isProperBoard));

const slot = v.pipe(
  v.string(),
  v.check((name) => !!parseSlot(name)),
);

const schema = v.pipe(
  v.array(
    v.object({
      board: classicBoard,
      lostAt: count,
      playedAt: count,
      solved: v.boolean(),
      from: v.optional(v.object({ slot, id: v.string() })),
      idea: v.optional(v.picklist(IDEAS)),
    }),
  ),
  v.maxLength(MOST_KEPT),
);

/** The latest word on a position stands, but being told of the same loss again is no news. */
function mergeOwnPuzzle(known: OwnPuzzle, other: OwnPuzzle): OwnPuzzle {
  const isSameLoss = known.from?.id === other.from?.id && other.playedAt === other.lostAt;
  return other.playedAt > known.playedAt && !isSameLoss ? other : known;
}

/** A hundred of both, oldest first. Solved ones make way first. Gives `known` itself if that is all. */
function mergeOwnPuzzles(
  known: readonly OwnPuzzle[],
  others: readonly OwnPuzzle[],
): readonly OwnPuzzle[] {
  const byBoard = new Map(known.map((puzzle) => [puzzle.board, puzzle]));
  for (const other of others)
    byBoard.set(other.board, mergeOwnPuzzle(byBoard.get(other.board) ?? other, other));
  const merged = [...byBoard.values()]
    .sort((a, b) => +b.solved - +a.solved || a.lostAt - b.lostAt)
    .slice(-MOST_KEPT)
    .sort((a, b) => a.lostAt - b.lostAt);
  return merged.every((puzzle) => known.includes(puzzle)) ? known : merged;
}

export const puzzles = defineRecord<readonly OwnPuzzle[]>({
  since: 3,
  part: 'puzzles',
  empty: [],
  schema,
  absorb: mergeOwnPuzzles,
  items: (all) => all.map((puzzle) => [puzzle.board, puzzle]),
});
