import { html, type TemplateResult } from 'lit';
import type { Results } from '../../../app/player/results.ts';
import { describeMonth, pictureOf } from './month.ts';

/** What a cleared Daily's ending has that others lack. */
export function dailyAward(date: string, results: Results): TemplateResult {
  return html`<div class="daily-award">
    ${pictureOf(date, results, true)}
    <p class="summary">${describeMonth(date, results)}</p>
  </div>`;
}
