import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Ladder } from '../../../game/ladder.ts';
import { RANK_FLOORS, rankOf } from '../../../game/rating.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { figures } from '../../parts/figures.ts';

const PUZZLES_CHARTED = 200;
/** Room on the chart above and below the curve, in points of rating. */
const MARGIN = 60;

/** The curve, against the ranks that it has passed and the one that comes next. */
function plot({ curve, rating }: Ladder): TemplateResult {
  const shown = curve.slice(-PUZZLES_CHARTED - 1);
  const goal = RANK_FLOORS[rankOf(rating) + 1] ?? rating;
  const [low, high] = [Math.min(...shown) - MARGIN, Math.max(...shown, goal) + MARGIN];
  const heightOf = (value: number): number => (value - low) / (high - low);
  const points = shown.map(
    (value, index) => `${(100 * index) / (shown.length - 1)},${100 - 100 * heightOf(value)}`,
  );
  const floors = RANK_FLOORS.filter((floor) => floor > Math.max(0, low) && floor < high);
  const rule = (y: number): TemplateResult =>
    svg`<polyline class="rate" points="0,${y} 100,${y}" />`;
  return html`<section class="form">
    <h3 class="note">${t.ladder.curve}</h3>
    <div class="plot" dir="ltr">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${floors.map((floor) => rule(100 - 100 * heightOf(floor)))}
        <polyline class="wins" points=${points.join(' ')} />
      </svg>
      <ul>
        ${floors.map(
          (floor) =>
            html`<li .style=${`--rate:${heightOf(floor)}`}>
              <b>${formatNumber(floor)}</b> <bdi>${t.ladder.ranks[rankOf(floor)]}</bdi>
            </li>`,
        )}
      </ul>
    </div>
  </section>`;
}

export function ratingChart(ladder: Ladder): TemplateResult {
  const { rating, played, solved } = ladder;
  const rank = rankOf(rating);
  const nextFloor = RANK_FLOORS.at(rank + 1);
  return html`<p class="headline">
      <b>${t.ladder.ranks[rank]}</b>
      <small>${nextFloor ? t.ladder.nextRank(t.ladder.ranks[rank + 1], nextFloor) : nothing}</small>
    </p>
    ${figures([t.rating, rating], [t.ladder.highest, ladder.highest()], [t.statistics.played, played], [t.solved, solved])}
    ${played > 0 ? plot(ladder) : nothing}
    <p class="note">${t.ladder.source}</p>`;
}
