/** How a player's Classic is coming along, beside what each habit is worth. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { isCleanWin, type Result } from '../../../game/statistics.ts';
import { formatPercent } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { HABIT_WIN_RATES, mean } from '../../../solver/habits.ts';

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

function line(values: readonly number[], look: string): TemplateResult {
  const shares = values.length === 1 ? [values[0], values[0]] : values;
  const points = shares.map(
    (share, index) => `${(100 * index) / (shares.length - 1)},${100 - 100 * share}`,
  );
  return svg`<polyline class=${look} points=${points.join(' ')} />`;
}

function reading(
  name: string,
  values: readonly number[],
  look: string,
): TemplateResult | typeof nothing {
  if (values.length === 0) return nothing;
  return html`<div class=${look}>
    <dt>${name}</dt>
    <dd>${formatPercent(values.at(-1)!)}</dd>
  </div>`;
}

/** `results` are in the order of play. */
export function formChart(results: readonly Result[]): TemplateResult {
  const words = t.statistics;
  const wins = trend(results.map((result) => Number(isCleanWin(result))));
  const rates = Object.entries(HABIT_WIN_RATES) as [keyof typeof HABIT_WIN_RATES, number][];
  return html`<section class="form">
    <dl class="figures">${reading(words.recentWins, wins, 'wins')}</dl>
    <div class="plot" dir="ltr">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${rates.map(([, rate]) => line([rate], 'rate'))}${line(wins, 'wins')}
      </svg>
      <ul aria-label=${words.rates}>
        ${rates.map(
          ([habit, rate]) =>
            html`<li .style=${`--rate:${rate}`}>
              <b>${formatPercent(rate)}</b> <bdi>${words.habits[habit]}</bdi>
            </li>`,
        )}
      </ul>
    </div>
    <p class="note">${words.formNote(RECENT_GAMES)}</p>
  </section>`;
}
