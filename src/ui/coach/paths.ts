import { html, nothing, svg, type TemplateResult } from 'lit';
import { rowCount, type Board } from '../../rules/board.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Move, RuleSet } from '../../rules/rule-set.ts';
import type { Path } from '../../rules/paths.ts';
import { segmentsOf } from '../board/segments.ts';
import './coach.css';

/** A line to draw beneath the tiles. `look` is its class. */
export interface DrawnPath extends Omit<Path, 'via'> {
  readonly look: string;
}

/** Lines of different looks run side by side, this many cells apart, where they share a row. */
const OFFSETS: Partial<Record<string, number>> = { first: -0.12, second: 0.12, played: 0.12 };
const ARROW = 0.14;

/** Each stroke of a wrap ends at the edge in an arrowhead, and the next begins with one. */
function outlineOf(board: Board, path: DrawnPath): string {
  const offset = OFFSETS[path.look] ?? 0;
  const strokes = segmentsOf(board, path).map(([x1, y1, x2, y2]) => {
    const [from, to] = [x1, x2].map((x) => Math.max(0, Math.min(board.columns, x)));
    const [across, down] = y1 === y2 ? [0, offset] : [offset, 0];
    const back = -ARROW * Math.sign(to - from);
    const head = (x: number): string =>
      `M${x + back} ${y1 + down - ARROW}l${-back} ${ARROW} ${back} ${ARROW}`;
    const line = `M${from + across} ${y1 + down}L${to + across} ${y2 + down}`;
    return line + (from === x1 ? '' : head(from - back)) + (to === x2 ? '' : head(to));
  });
  return strokes.join('');
}

export function drawPaths(
  board: Board,
  paths: readonly DrawnPath[],
): TemplateResult | typeof nothing {
  if (paths.length === 0) return nothing;
  return html`<svg
    class="paths"
    viewBox="0 0 ${board.columns} ${rowCount(board)}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${paths.map((path) => svg`<path class=${path.look} d=${outlineOf(board, path)} />`)}
  </svg>`;
}

export function pathsOf(
  rules: RuleSet,
  board: Board,
  moves: readonly Move[],
  look: string,
): DrawnPath[] {
  return moves.flatMap((move) =>
    move === 'add' ? [] : { ...plainestPath(rules, board, move), look },
  );
}
