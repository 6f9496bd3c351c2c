import { html, nothing, svg, type TemplateResult } from 'lit';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { columnOf, rowCount, rowOf, type Board } from '../../rules/board.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Path } from '../../rules/paths.ts';
import type { Move, RuleSet } from '../../rules/rule-set.ts';
import { segmentsOf } from '../board/segments.ts';
import { icon } from '../icons.ts';
import { describePair } from '../game/describe.ts';
import { cellsOf } from '../game/marks.ts';
import type { Look } from './cast.ts';
import './coach.css';
import type { Drawing } from './scene.ts';

/** The marks that a pair can have, each with a line of its own look. */
export type PairMark = 'hint' | 'played' | 'losing';

export type Sign = 'wins' | 'loses';

/** A line to draw beneath the tiles. Its sign stands above them, halfway along. */
export interface DrawnPath extends Omit<Path, 'via'> {
  readonly look: Look | PairMark | 'missed';
  readonly sign?: Sign;
  /** The numbers in its way, which each get a cross. */
  readonly blockers?: readonly number[];
}

/** Lines of different looks run side by side, this many cells apart, where they share a row. */
const OFFSETS: Partial<Record<DrawnPath['look'], number>> = { first: -0.11, second: 0.11 };
/** How far inside the board's edge a wrap turns back, in cells. */
const INSET = 0.06;
/** From the corner of a blocker's cell to its cross, in cells. */
const CROSS = [0.8, 0.2];

/** A wrap is one unbroken line: to the end of its row, back between the rows, and along the next. */
function outlineOf(board: Board, { from, to, wraps, look }: DrawnPath): string {
  const offset = OFFSETS[look] ?? 0;
  const strokes = segmentsOf(board, { from: Math.min(from, to), to: Math.max(from, to), wraps });
  const [[x1, y1], [, , x2, y2]] = [strokes[0], strokes.at(-1)!];
  const [across, down] = wraps || y1 === y2 ? [0, offset] : [offset, 0];
  const turns = strokes.slice(1).map(([, y]) => {
    const seam = y - 0.5 + offset / 2;
    return `H${board.columns - INSET}V${seam}H${INSET}V${y + down}`;
  });
  return `M${x1 + across} ${y1 + down}${turns.join('')}L${x2 + across} ${y2 + down}`;
}

function signAt(sign: Sign, x: number, y: number, look = ''): TemplateResult {
  return html`<i class="sign ${sign} ${look}" .style=${`--x:${x};--y:${y}`}>
    ${icon(sign === 'wins' ? 'tick' : 'close')}
  </i>`;
}

function drawCrosses(board: Board, { blockers = [], look }: DrawnPath): TemplateResult[] {
  return blockers.map((cell) =>
    signAt('loses', columnOf(board, cell) + CROSS[0], rowOf(board, cell) + CROSS[1], look),
  );
}

function drawSign(board: Board, path: DrawnPath): TemplateResult | typeof nothing {
  const { sign } = path;
  if (!sign) return nothing;
  const [[x1, y1, x2, y2], next] = segmentsOf(board, path);
  if (next) return signAt(sign, board.columns / 2, (y1 + next[1]) / 2);
  return signAt(sign, (x1 + x2) / 2, (y1 + y2) / 2);
}

export function drawPaths(board: Board, paths: readonly DrawnPath[]): TemplateResult {
  return html`<svg
      class="paths"
      viewBox="0 0 ${board.columns} ${rowCount(board)}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      ${paths.map(
        (path) =>
          svg`<path class="${path.look} ${path.sign} ${path.wraps ? 'wraps' : ''}" d=${outlineOf(board, path)} />`,
      )}
    </svg>
    ${paths.map((path) => [drawSign(board, path), drawCrosses(board, path)])}`;
}

export interface MarkedMoves {
  readonly moves: readonly Move[];
  readonly mark: PairMark;
  readonly sign?: Sign;
}

/** Marks each pair, and joins its two numbers. */
export function drawMoves(rules: RuleSet, board: Board, groups: readonly MarkedMoves[]): Drawing {
  const paths = groups.flatMap(({ moves, mark: look, sign }) =>
    moves.flatMap((move) =>
      move === 'add' ? [] : { ...plainestPath(rules, board, move), look, sign },
    ),
  );
  return {
    marks: Object.fromEntries(groups.map(({ moves, mark }) => [mark, moves.flatMap(cellsOf)])),
    paths: drawPaths(board, paths),
    spoken: sentences(...paths.map(({ from, to }) => describePair(board, [from, to]))),
  };
}

export function drawMove(
  rules: RuleSet,
  board: Board,
  move: Move,
  mark: PairMark,
  sign?: Sign,
): Drawing {
  return drawMoves(rules, board, [{ moves: [move], mark, sign }]);
}

/** Explains the line of a pair that goes round the edge. */
export function edgeNote(rules: RuleSet, board: Board, move: Move): string | false {
  return move !== 'add' && plainestPath(rules, board, move).wraps && t.losses.roundEdge;
}
