import { html, svg, type TemplateResult } from 'lit';
import type { Catalogue } from '../../../i18n/locale.ts';
import { columnOf, rowOf } from '../../../rules/board.ts';
import { segmentsOf } from '../../board/segments.ts';

export type Rule = keyof Catalogue['rules'];

/** Two rows of four cells, then the cells that a stroke joins, and whether it wraps. */
type Picture = [cells: string, ...strokes: [from: number, to: number, wraps?: boolean][]];

const PICTURES: Record<Rule, Picture> = {
  equalOrTen: ['44125837', [0, 1], [6, 7]],
  lines: ['80235179', [0, 2], [3, 6]],
  wrap: ['25473186', [3, 4, true]],
  fall: ['09002043', [1, 5]],
  chains: ['06003741', [4, 5], [1, 6]],
  oneWay: ['00706342', [2, 5]],
  ten: ['19425837', [0, 1], [6, 7]],
  edges: ['26138455', [1, 5], [6, 7]],
  strand: ['46426828', [0, 4], [1, 2]],
  noDiagonals: ['80023569', [0, 3]],
  addFive: ['30803800'],
  points: ['30072519', [0, 3], [6, 7]],
  addStuck: ['30803800'],
  stages: ['10001230'],
  rated: ['00084952', [3, 7]],
  threeLives: ['00705346', [2, 5]],
};

const CELL = 30;
/** What a picture without strokes lights up: the numbers that Add has copied. */
const COPIED = [4, 5];
/** Carries a wrap's stroke from the right edge back round to the left. */
const WRAP_LOOP = 'M126 15c9 0 9 15 0 15H-6c-9 0-9 15 0 15';

/** Drawn with a few long paths, since an element for each tile would slow the first visit. */
export function rulePicture(rule: Rule): TemplateResult {
  const [notation, ...strokes] = PICTURES[rule];
  const board = { columns: 4, cells: Array.from(notation, Number) };
  const lit = strokes.length > 0 ? strokes.flatMap(([from, to]) => [from, to]) : COPIED;
  const lines = strokes
    .flatMap(([from, to, wraps = false]) => segmentsOf(board, { from, to, wraps }))
    .map((segment) => `M${segment.map((measure) => measure * CELL).join()}`);

  const tiles = (isLit: boolean): TemplateResult => {
    const cells = [...board.cells.keys()].filter(
      (cell) => board.cells[cell] && lit.includes(cell) === isLit,
    );
    const xs = cells.map((cell) => (columnOf(board, cell) + 0.5) * CELL);
    const ys = cells.map((cell) => (rowOf(board, cell) + 0.5) * CELL);
    return svg`<g class=${isLit ? 'lit' : ''}>
      <path d=${xs.map((x, index) => `M${x - 7} ${ys[index] - 7}h14v14h-14z`).join('')} />
      <text x=${xs.join()} y=${ys.join()}>${cells.map((cell) => board.cells[cell]).join('')}</text>
    </g>`;
  };
  return html`<svg class="rule-picture" viewBox="-15 -3 150 66" aria-hidden="true">
    <path d=${lines.join('') + (strokes[0]?.[2] ? WRAP_LOOP : '')} />
    ${tiles(false)}${tiles(true)}
  </svg>`;
}
