import { html, nothing, type TemplateResult } from 'lit';
import type { Ladder } from '../../../game/ladder.ts';
import { RANK_FLOORS, rankOf } from '../../../game/rating.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { figures } from '../../parts/figures.ts';
import { plot, type Rule } from './plot.ts';

const PUZZLES_CHARTED = 200;
/** Room on the chart above and below the curve, in points of rating. */
const MARGIN = 60;

/** The curve, against the ranks that it has passed and the one that comes next. */
function curveOf({ curve, rating }: Ladder): TemplateResult {
  const shown = curve.slice(-PUZZLES_CHARTED - 1);
  const goal = RANK_FLOORS[rankOf(rating) + 1] ?? rating;
  const [low, high] = [Math.min(...shown) - MARGIN, Math.max(...shown, goal) + MARGIN];
  const rules = RANK_FLOORS.filter((floor) => floor > Math.max(0, low) && floor < high).map(
    (floor): Rule => [floor, `${formatNumber(floor)} ${t.ladder.ranks[rankOf(floor)]}`],
  );
  return html`<section class="chart-card">
    <h3>${t.ladder.curve}</h3>
    ${plot(shown, low, high, rules)}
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
    ${played > 0 ? curveOf(ladder) : nothing}
    <p class="note">${t.ladder.source}</p>`;
}
