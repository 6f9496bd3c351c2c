/** How a player's Classic is coming along. */
import { html, type TemplateResult } from 'lit';
import { isCleanWin, type Result } from '../../../game/statistics.ts';
import { formatPercent } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { mean } from '../../../solver/habits.ts';
import { plot, type Rule } from './plot.ts';

/** "Recent" is this many games, and the chart goes back this far. */
export const RECENT_GAMES = 20;
const GAMES_CHARTED = 100;
/** An average of fewer than this says more of luck than of the player. */
const FEWEST_AVERAGED = 3;

/** The mean of the recent values, as it stood after each game. */
function trend(values: readonly number[]): number[] {
  const kept = values.slice(-GAMES_CHARTED - RECENT_GAMES);
  const means = kept.map((_, index) =>
    mean(kept.slice(Math.max(0, index + 1 - RECENT_GAMES), index + 1)),
  );
  return means.slice(Math.min(FEWEST_AVERAGED, kept.length) - 1).slice(-GAMES_CHARTED);
}

/** `results` are in the order of play. */
export function formChart(results: readonly Result[]): TemplateResult {
  const wins = trend(results.map((result) => Number(isCleanWin(result))));
  const rules = [0.5, 1].map((share): Rule => [share, formatPercent(share)]);
  return html`<section class="chart-card">
    <h3>${t.statistics.recentWins} <b>${formatPercent(wins.at(-1)!)}</b></h3>
    ${plot(wins, 0, 1, rules)}
  </section>`;
}
