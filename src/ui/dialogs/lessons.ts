import { html, svg, type TemplateResult } from 'lit';
import type { RulesId } from '../../rules/rule-set.ts';
import { segmentsOf } from '../board/segments.ts';
import { text } from '../messages/text.ts';

type Lesson = keyof typeof text.lessons;

/** Two rows of four cells, then the cells that a stroke joins, and whether it wraps. */
type Picture = [cells: string, ...strokes: [from: number, to: number, wraps?: boolean][]];

const PICTURES: Record<Lesson, Picture> = {
  equalOrTen: ['44125837', [0, 1], [6, 7]],
  lines: ['80023569', [0, 3]],
  wrap: ['25473186', [3, 4, true]],
  fall: ['09002043', [1, 5]],
  ten: ['19425837', [0, 1], [6, 7]],
  edges: ['26138455', [1, 5], [6, 7]],
  strand: ['19109280', [0, 4], [1, 2]],
  noDiagonals: ['80023569', [0, 3]],
  addFive: ['30803800'],
  addStuck: ['30803800'],
};

const LESSONS: Record<RulesId, Lesson[]> = {
  classic: ['equalOrTen', 'lines', 'wrap', 'fall'],
  ten: ['ten', 'edges', 'strand'],
  lines: ['equalOrTen', 'lines', 'wrap', 'addFive'],
  paper: ['equalOrTen', 'noDiagonals', 'wrap', 'addStuck'],
};

function picture([notation, ...strokes]: Picture): TemplateResult {
  const board = { columns: 4, cells: Array.from(notation, Number) };
  const lit = strokes.length > 0 ? strokes.flatMap(([from, to]) => [from, to]) : [4, 5];
  const path = strokes
    .flatMap(([from, to, wraps = false]) => segmentsOf(board, { from, to, wraps }))
    .map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`);
  const loop = strokes[0]?.[2] ? 'M4.2.5c.3 0 .3.5 0 .5H-.2c-.3 0-.3.5 0 .5' : '';
  return html`<svg class="picture" viewBox="-.5 -.1 5 2.2" aria-hidden="true">
    <path d=${path.join('') + loop} />
    ${board.cells.map(
      (value, cell) => svg`<g
        class=${value ? (lit.includes(cell) ? 'lit' : 'plain') : 'gap'}
        transform="translate(${cell % 4} ${cell >> 2})"
      ><rect x=".1" y=".1" width=".8" height=".8" rx=".2" /><text x=".5" y=".69">${value || ''}</text></g>`,
    )}
  </svg>`;
}

/** The rules of a game, each with a small picture. */
export function lessons(rules: RulesId): TemplateResult {
  return html`<ul class="lessons">
    ${LESSONS[rules].map((lesson) => {
      const [title, detail] = text.lessons[lesson];
      return html`<li class=${lesson}>
        ${picture(PICTURES[lesson])}
        <p><b>${title}</b> ${detail}</p>
      </li>`;
    })}
  </ul>`;
}
