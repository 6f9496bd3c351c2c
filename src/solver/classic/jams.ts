/** Trouble that can be drawn on the real board: who stands between whom. */
import type { Board, Pair } from '../../rules/board.ts';
import { FAMILIES, familyOf } from '../../rules/families.ts';
import { familyCells } from '../analysis/family-cells.ts';
import { lineBetween } from './line-between.ts';
import type { Block, Jam } from '../reasons.ts';
import { solveRelaxed } from './relaxed.ts';

/** A dead end with more numbers than this is about no few of them, unless a knot says so. */
const FEW = 6;
const NODES_PER_CROSSING = 200;

function twosOf(items: readonly number[]): Pair[] {
  return items.flatMap((first, index) => items.slice(index + 1).map((next): Pair => [first, next]));
}

/** Each two of a family that have one of `suspects` between them and none of their own. */
function blocksOf(board: Board, family: number, suspects: readonly number[]): Block[] {
  const own = familyCells(board, [family]);
  return twosOf(own)
    .flatMap((pair) => lineBetween(board, pair) ?? [])
    .filter(({ via }) => !via.some((cell) => own.includes(cell)))
    .flatMap((path) => {
      const blocker = path.via.find((cell) => suspects.includes(cell));
      return blocker === undefined ? [] : { path, blocker };
    })
    .sort(clearestFirst);
}

function clearestFirst({ path: a }: Block, { path: b }: Block): number {
  return Number(a.wraps) - Number(b.wraps) || a.via.length - b.via.length;
}

export function wrapsIn({ blocks }: Jam): number {
  return blocks.filter(({ path }) => path.wraps).length;
}

/** Numbers that a jam's lines would run through, though they are no part of it. */
export function bystandersIn({ blocks, cells }: Jam, board: Board): number {
  const crossed = blocks.flatMap(({ path }) => path.via);
  return crossed.filter((cell) => board.cells[cell] && !cells.includes(cell)).length;
}

/** The last pairs of two families, each on the other's path for good. `focus` must be among them. */
export function findCrossing(board: Board, focus: readonly number[]): Jam | undefined {
  const lastPairs = FAMILIES.filter((family) => familyCells(board, [family]).length === 2);
  return twosOf(lastPairs)
    .filter((families) => focus.every((family) => families.includes(family)))
    .flatMap((families) => {
      const cells = familyCells(board, families);
      const blocks = families.flatMap((family) => blocksOf(board, family, cells)[0] ?? []);
      const isCrossed =
        blocks.length === 2 &&
        solveRelaxed(board, families, { nodes: NODES_PER_CROSSING }) === 'lost';
      return isCrossed ? { isCrossed, cells, blocks: blocks.sort(clearestFirst) } : [];
    })
    .sort((a, b) => wrapsIn(a) - wrapsIn(b))[0];
}

/** Of a board with no legal pair. It begins with a family of `focus`, if one has a block. */
export function describeDeadEnd(board: Board, focus: readonly number[]): Jam {
  const left = familyCells(board, FAMILIES);
  const isFocus = ({ path }: Block): number => +focus.includes(familyOf(board.cells[path.from]));
  const [first, ...others] = FAMILIES.flatMap(
    (family) => blocksOf(board, family, left)[0] ?? [],
  ).sort((a, b) => isFocus(b) - isFocus(a) || clearestFirst(a, b));
  const isFew = left.length <= FEW;
  if (!first || !(isFew || isFocus(first))) return deadEndWith([]);
  const second = isFew && others.find(({ path }) => !path.wraps);
  return deadEndWith(second ? [first, second] : [first]);
}

/** Of a board with no legal pair: only what stands straight between `cell` and a partner. */
export function jamAround(board: Board, cell: number): Jam {
  const blocks = blocksOf(board, familyOf(board.cells[cell]), familyCells(board, FAMILIES));
  const own = blocks.find(({ path }) => !path.wraps && [path.from, path.to].includes(cell));
  return deadEndWith(own ? [own] : []);
}

function deadEndWith(blocks: readonly Block[]): Jam {
  const cells = new Set(blocks.flatMap(({ path, blocker }) => [path.from, blocker, path.to]));
  return { isCrossed: false, cells: [...cells], blocks };
}
