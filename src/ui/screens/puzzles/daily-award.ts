/** What a cleared Daily's ending has that others lack. */
import { html, type TemplateResult } from 'lit';
import type { Results } from '../../../app/player/results.ts';
import { monthStanding, pictureOf } from './month.ts';
import { week } from './week.ts';

export function dailyAward(date: string, results: Results): TemplateResult {
  return html`<div class="daily-award">
    ${pictureOf(date, results, true)}
    <div>${monthStanding(date, results)}${week(date, { results })}</div>
  </div>`;
}
