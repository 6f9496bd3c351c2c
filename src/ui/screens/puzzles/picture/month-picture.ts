import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { adoptStyles } from '../../../adopt-styles.ts';
import styles from './month-picture.css?inline';
import { HEIGHT, WIDTH } from '../../../scenery/outline.ts';
import { piecesOf, type Piece } from './pieces.ts';
import { sceneOf } from '../../../scenery/month-scene.ts';

adoptStyles(styles);

const MARGIN = 0.75;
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

/** Frosted tiles, through which the picture can be guessed at. */
function cover(pieces: readonly Piece[]): TemplateResult {
  return svg`<path class="frost" d=${pieces.map(tile).join('')} />`;
}

function tile({ x, y, width, height }: Piece): string {
  const [across, down] = [width, height].map((side) => side - 2 * (MARGIN + RADIUS));
  const turn = (right: number, below: number): string =>
    `a${RADIUS} ${RADIUS} 0 0 1 ${right * RADIUS} ${below * RADIUS}`;
  const start = `M${x + MARGIN + RADIUS} ${y + MARGIN}`;
  return `${start}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}
