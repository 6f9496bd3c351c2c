/** The lines and signs that the coach draws on a board. Places are measured in cells. */
import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../../i18n/format.ts';
import { columnOf, rowCount, rowOf, type Board } from '../../rules/board.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Path } from '../../rules/paths.ts';
import type { Move, RuleSet } from '../../rules/rule-set.ts';
import { describePair } from '../game/describe.ts';
import { cellsOf } from '../game/marks.ts';
import { icon } from '../icons.ts';
import type { Drawing } from './scene.ts';

export type Point = readonly [x: number, y: number];

/** The marks that a pair can have, each with a line of its own look. */
export type PairMark = 'hint' | 'played' | 'losing';

export interface Line extends Omit<Path, 'via'> {
  /** A `link` can be taken now, a `route` once what stands on it has gone, and a `thread` has yet to line up. */
  readonly look: PairMark | 'mistake' | 'link' | 'route' | 'thread' | 'crossed';
  /** The numbers that stand on it, which each get a cross. */
  readonly blockers?: readonly number[];
  /** A cross halfway along, on a line that is drawn in pieces. */
  readonly isBroken?: boolean;
  /** For two lines that may share a row: how far this one runs beside its middle. */
  readonly offset?: number;
}

/** How far inside the board's edge a wrap turns back. */
const INSET = 0.04;
/** A thread lies over the tiles, so it stops this short of each digit, and bows by this share of its length. */
const THREAD = { gap: 0.36, bow: 0.3 };

export function centreOf(board: Board, cell: number): Point {
  return [columnOf(board, cell) + 0.5, rowOf(board, cell) + 0.5];
}

/** Where a small sign hides no digit. */
export function cornerOf(board: Board, cell: number): Point {
  return [columnOf(board, cell) + 0.8, rowOf(board, cell) + 0.16];
}

function threadBetween([x1, y1]: Point, [x2, y2]: Point): [outline: string, middle: Point] {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = (Math.min(THREAD.bow * length, 1) + 0.3) / length;
  // It bows upwards, where there are fewer numbers, or else towards the middle.
  const side = x1 === x2 ? Math.sign((3.6 - x1) * (y2 - y1)) : Math.sign(x2 - x1);
  const [x, y] = [(x1 + x2) / 2 + side * bow * (y2 - y1), (y1 + y2) / 2 - side * bow * (x2 - x1)];
  const end = (fromX: number, fromY: number): string => {
    const share = THREAD.gap / Math.hypot(x - fromX, y - fromY);
    return `${fromX + share * (x - fromX)} ${fromY + share * (y - fromY)}`;
  };
  return [
    `M${end(x1, y1)}Q${x} ${y} ${end(x2, y2)}`,
    [(x1 + x2 + 2 * x) / 4, (y1 + y2 + 2 * y) / 4],
  ];
}

/** A wrap is one unbroken line: to the end of its row, back between the rows, and along the next. */
function shapeOf(
  board: Board,
  { from, to, wraps, look, offset = 0 }: Line,
): [outline: string, middle: Point] {
  const [[x1, y1], [x2, y2]] = [Math.min(from, to), Math.max(from, to)].map((cell) =>
    centreOf(board, cell),
  );
  if (look === 'thread') return threadBetween([x1, y1], [x2, y2]);
  const [across, down] = wraps || y1 === y2 ? [0, offset] : [offset, 0];
  const turns = Array.from({ length: wraps ? y2 - y1 : 0 }, (_, row) => {
    const seam = y1 + row + 0.5 + offset / 2;
    return `H${board.columns - INSET}V${seam}H${INSET}V${y1 + row + 1 + down}`;
  });
  const middle: Point = wraps ? [board.columns / 2, y1 + 0.5] : [(x1 + x2) / 2, (y1 + y2) / 2];
  return [`M${x1 + across} ${y1 + down}${turns.join('')}L${x2 + across} ${y2 + down}`, middle];
}

export function signAt(look: string, [x, y]: Point, content: unknown): TemplateResult {
  return html`<i class="sign ${look}" aria-hidden="true" .style=${`--x:${x};--y:${y}`}
    >${content}</i
  >`;
}

export function drawLines(board: Board, lines: readonly Line[]): TemplateResult[] {
  return lines.map((line) => {
    const [outline, middle] = shapeOf(board, line);
    return html`<svg
        class="line ${line.look} ${line.isBroken ? 'broken' : ''} ${line.wraps ? 'wraps' : ''}"
        viewBox="0 0 ${board.columns} ${rowCount(board)}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="edge" d=${outline} />
        <path d=${outline} />
      </svg>
      ${line.isBroken ? signAt('cross', middle, icon('close')) : nothing}
      ${line.blockers?.map((cell) => signAt('cross small', cornerOf(board, cell), icon('close')))}`;
  });
}

export function lineOf(
  rules: RuleSet,
  board: Board,
  move: Move | undefined,
  look: Line['look'],
): Line[] {
  return !move || move === 'add' ? [] : [{ ...plainestPath(rules, board, move), look }];
}

/** Marks each pair, and joins its two numbers. */
export function drawMoves(
  rules: RuleSet,
  board: Board,
  groups: Partial<Record<PairMark, readonly Move[]>>,
): Drawing {
  const entries = Object.entries(groups) as [PairMark, readonly Move[]][];
  const lines = entries.flatMap(([mark, moves]) =>
    moves.flatMap((move) => lineOf(rules, board, move, mark)),
  );
  return {
    marks: Object.fromEntries(entries.map(([mark, moves]) => [mark, moves.flatMap(cellsOf)])),
    paths: drawLines(board, lines),
    spoken: sentences(...lines.map(({ from, to }) => describePair(board, [from, to]))),
  };
}
