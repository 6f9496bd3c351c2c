/** Shows and words the solver's reason why a board is lost. */
import { formatList, sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { classic } from '../../rules/classic.ts';
import { FAMILIES, familyOf } from '../../rules/families.ts';
import { legalPairs } from '../../rules/legal-pairs.ts';
import { startingPosition } from '../../rules/moves.ts';
import { familyCells } from '../../solver/analysis/family-cells.ts';
import type { Continuation, Jam, Loss } from '../../solver/reasons.ts';
import { origins } from '../../solver/analysis/tracking.ts';
import { whereIs } from '../game/describe.ts';
import { colour, coloured, lookOf, LOOKS, nameOf, type Cast } from './cast.ts';
import { drawPaths } from './paths.ts';
import type { Explanation } from './scene.ts';

/** One picture and its words, on the lost board as it stands. It blames the cast of the story. */
export function explainLoss(loss: Loss, board: Board): Explanation {
  const words = t.losses;
  switch (loss.kind) {
    case 'knot':
    case 'deadEnd':
      if (loss.attempt.moves.length > 0) return foretell(loss, board);
      return explainJam(loss.attempt.jam, board, colour(board, stuckCells(loss, board)));
    case 'oddFamily':
      return blame(board, loss.cells, words.odd(t.family(loss.family)));
    case 'stranded': {
      const { cells, partners } = loss;
      if (partners.length === 0) return blame(board, cells, words.alone(board.cells[cells[0]]));
      const blamed = blame(board, cells, words.tooFew(cells.length, partners.length));
      return { ...blamed, marks: { ...blamed.marks, kept: partners } };
    }
    case 'exhausted':
      return { text: words.exhausted };
  }
}

export function explainJam(jam: Jam, board: Board, cast: Cast): Explanation {
  const words = t.losses;
  const left = familyCells(board, FAMILIES);
  const name = (cell: number): string => nameOf(board, cast, cell);
  const cells = coloured(cast);
  const familyIn = (cell: number): number => familyOf(board.cells[cell]);
  const apart = cells.find((cell) => !jam.cells.map(familyIn).includes(familyIn(cell)));
  const text = sentences(
    !jam.isCrossed && words.deadEnd,
    ...jam.blocks.map(({ path, blocker }) =>
      words.between(name(blocker), name(path.from), name(path.to)),
    ),
    jam.isCrossed && words.neitherFirst,
    apart !== undefined && words.leftOver(name(apart)),
    jam.blocks.some(({ path }) => path.wraps) && words.roundEdge,
  );
  const paths = jam.blocks.map(({ path, blocker }) => ({
    ...path,
    look: LOOKS.find((look) => [path.from, path.to].some((end) => lookOf(cast, end) === look))!,
    blockers: [blocker],
  }));
  if (cells.length === 0)
    return { ...blame(board, left, text), marks: { blocked: left, first: left } };
  const marks = { ...cast, blocked: cells, kept: jam.isCrossed ? [] : left };
  return { ...blame(board, cells, text), marks, paths: drawPaths(board, paths) };
}

type Tried = Extract<Loss, { attempt: Continuation }>;

/** The numbers that are proven never to go. */
function doomed(loss: Tried): readonly number[] {
  if (loss.kind === 'deadEnd' || loss.shape === 'tangled') return [];
  if (loss.shape === 'twoPairs') return loss.cells;
  return loss.partners.length > 1 ? [loss.cell] : [loss.cell, ...loss.partners];
}

/** The numbers that a loss is about, on the lost board: the doomed, and then those of the jam. */
export function stuckCells(loss: Loss, board: Board): readonly number[] {
  if (loss.kind === 'exhausted') return [];
  if (!('attempt' in loss)) return loss.cells;
  return [...doomed(loss), ...jammedCells(loss.attempt, board)];
}

/** Where the numbers of the jam stand on the lost board. */
export function jammedCells({ moves, jam }: Continuation, board: Board): readonly number[] {
  return origins(classic, startingPosition(board), moves, jam.cells);
}

/** Names the numbers that are proven never to go, or else those that the attempt will leave. */
function foretell(loss: Tried, board: Board): Explanation {
  const words = t.losses;
  if (loss.kind === 'deadEnd' || loss.shape === 'tangled') {
    const cast = stuckCells(loss, board);
    if (cast.length > 0) return blame(board, cast, words.someStick);
    return { text: words.runsOut(legalPairs(classic, board).length) };
  }
  const cells = doomed(loss);
  if (loss.shape === 'twoPairs') return blame(board, cells, words.twoPairs);
  const [first, second] = cells.map((cell) => board.cells[cell]);
  return blame(board, cells, second ? words.keptApart(first, second) : words.cutOff(first));
}

function blame(board: Board, cells: readonly number[], text: string): Explanation {
  const places = [...cells]
    .sort((a, b) => a - b)
    .map((cell) => t.board.cell(...whereIs(board, cell)));
  return {
    text,
    marks: { blocked: cells, ...colour(board, cells) },
    spoken: t.announce.blocked(formatList(places)),
  };
}
