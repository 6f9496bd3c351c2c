import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { adoptStyles } from '../../../adopt-styles.ts';
import styles from './month-picture.css?inline';
import { HEIGHT, WIDTH } from '../../../scenery/outline.ts';
import { piecesOf, type Piece } from './pieces.ts';
import { sceneOf } from '../../../scenery/month-scene.ts';

adoptStyles(styles);

const MARGIN = 1.25;
const RADIUS = 9;

/** The picture of a month such as `2026-12`, with a tile over each day that is not yet cleared. */
export function monthPicture(
  month: string,
  clearedDays: ReadonlySet<number>,
  label: string,
  newestDay?: number,
): TemplateResult {
  const { layers, isMirrored } = sceneOf(month);
  const pieces = piecesOf(month).map((piece, index) => ({ ...piece, day: index + 1 }));
  const covered = pieces.filter(({ day }) => !clearedDays.has(day));
  const lifted = newestDay && clearedDays.has(newestDay) ? pieces[newestDay - 1] : undefined;
  return html`<svg
    class="month-picture"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label=${label}
  >
    <g transform=${isMirrored ? `matrix(-1 0 0 1 ${WIDTH} 0)` : nothing}>
      ${layers.map(({ path, colour }) => svg`<path d=${path} .style=${`fill:${colour}`} />`)}
    </g>
    ${cover(covered)}
    ${lifted && keyed(`${month}/${newestDay}`, svg`<g class="lifted">${cover([lifted])}</g>`)}
  </svg>`;
}

/** Tiles like the board's: a face that bears its day, with its edge showing below. */
function cover(pieces: readonly (Piece & { day: number })[]): TemplateResult {
  const tiles = (edge: number): string => pieces.map((piece) => tile(piece, edge)).join('');
  const ground = pieces.map(
    ({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}Z`,
  );
  return svg`<path class="ground" d=${ground.join('')} />
    <path class="edge" d=${tiles(0)} /><path class="face" d=${tiles(3)} />
    ${pieces.map(({ x, y, width, height, day }) => svg`<text x=${x + width / 2} y=${y + height / 2}>${day}</text>`)}`;
}

function tile({ x, y, width, height }: Piece, edge: number): string {
  const [across, down] = [width, height - edge].map((side) => side - 2 * (MARGIN + RADIUS));
  const turn = (right: number, below: number): string =>
    `a${RADIUS} ${RADIUS} 0 0 1 ${right * RADIUS} ${below * RADIUS}`;
  const start = `M${x + MARGIN + RADIUS} ${y + MARGIN}`;
  return `${start}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}
