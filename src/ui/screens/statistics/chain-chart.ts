import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { plot } from './plot.ts';

const WINS_CHARTED = 100;

/** `chains` holds the longest of each win, in the order of play. One win makes no line. */
export function chainChart(chains: readonly number[]): TemplateResult | typeof nothing {
  if (chains.length < 2) return nothing;
  const shown = chains.slice(-WINS_CHARTED);
  const top = 2 * Math.ceil(Math.max(...shown) / 2);
  return html`<section class="chart-card">
    <h3>${t.chain.chart}</h3>
    ${plot(
      shown,
      0,
      top,
      [top / 2, top].map((value) => [value, formatNumber(value)]),
    )}
  </section>`;
}
