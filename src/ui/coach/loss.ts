/** Shows and words the solver's reason why a board is lost. */
import { formatList, sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { classic } from '../../rules/classic.ts';
import { FAMILIES } from '../../rules/families.ts';
import { legalPairs } from '../../rules/legal-pairs.ts';
import { applyMove, startingPosition } from '../../rules/moves.ts';
import { familyCells } from '../../solver/family-cells.ts';
import type { Attempt, Block, Jam, Loss } from '../../solver/reasons.ts';
import { whereIs } from '../play/describe.ts';
import { colour, lookOf, traceBack } from './cast.ts';
import { drawPaths } from './paths.ts';
import type { Explanation } from './scene.ts';

/** One picture and its words, on the lost board as it stands. It blames the cast of the story. */
export function explainLoss(loss: Loss, board: Board): Explanation {
  const words = t.losses;
  switch (loss.kind) {
    case 'knot':
    case 'deadEnd':
      if (loss.attempt.moves.length > 0) return foretell(loss, board);
      return explainJam(loss.attempt.jam, board, []);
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

/** The numbers in `watched` keep the colours that they have had so far. */
export function explainJam(jam: Jam, board: Board, watched: readonly number[]): Explanation {
  const words = t.losses;
  const left = familyCells(board, FAMILIES);
  const named = jam.blocks.map(({ path }) => path.from);
  const cast = [...new Set([...watched, ...named, ...jam.cells])];
  const text = sentences(
    !jam.isCrossed && words.deadEnd(left.length),
    ...jam.blocks.map((block) => describeBlock(block, board)),
    jam.isCrossed && words.neitherFirst,
  );
  const paths = jam.blocks.map(({ path }) => ({ ...path, look: lookOf(board, cast, path.from) }));
  if (cast.length === 0)
    return { ...blame(board, left, text), marks: { blocked: left, first: left } };
  const blamed = blame(board, cast, text);
  const marks = { ...blamed.marks, kept: jam.isCrossed ? [] : left };
  return { ...blamed, marks, paths: drawPaths(board, paths) };
}

/** Names the numbers that are proven never to go, or else those that the attempt will leave. */
function foretell(loss: Extract<Loss, { attempt: Attempt }>, board: Board): Explanation {
  const words = t.losses;
  if (loss.kind === 'deadEnd' || loss.shape === 'tangled') {
    const cast = bound(loss.attempt, board);
    if (cast.length > 0) return blame(board, cast, words.someStick);
    return { text: words.runsOut(legalPairs(classic, board).length) };
  }
  if (loss.shape === 'twoPairs') return blame(board, loss.cells, words.twoPairs);
  const { cell, partners } = loss;
  if (partners.length > 1) return blame(board, [cell], words.cutOff(board.cells[cell]));
  const text = words.keptApart(board.cells[cell], board.cells[partners[0]]);
  return blame(board, [cell, ...partners], text);
}

/** Where the numbers of an attempt's jam stand before it is played. */
function bound({ moves, jam }: Attempt, board: Board): readonly number[] {
  let position = startingPosition(board);
  const falls = moves.map((move) => {
    const step = applyMove(classic, position, move)!;
    position = step.position;
    return step.shifts;
  });
  return falls.reduceRight(traceBack, jam.cells);
}

export function blame(board: Board, cells: readonly number[], text: string): Explanation {
  const places = [...cells]
    .sort((a, b) => a - b)
    .map((cell) => t.board.cell(...whereIs(board, cell)));
  return {
    text,
    marks: { blocked: cells, ...colour(board, cells) },
    spoken: t.announce.blocked(formatList(places)),
  };
}

function describeBlock({ path, blocker }: Block, { cells }: Board): string {
  const [first, second] = [cells[path.from], cells[path.to]];
  return path.wraps
    ? t.losses.betweenRows(cells[blocker], first, second)
    : t.losses.between(cells[blocker], first, second);
}
