/** A month's picture, with how far the player has got with it. */
import { html, type TemplateResult } from 'lit';
import type { Results } from '../../../app/player/results.ts';
import { daysOfMonth } from '../../../game/dates.ts';
import { formatDate, formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { icon } from '../../icons.ts';
import { monthPicture } from './picture/month-picture.ts';

/** The days cleared that earn a mark, short of all of them. */
const MARKS = [10, 20];

function dayOf(date: string): number {
  return Number(date.slice(8));
}

function isComplete(date: string, results: Results): boolean {
  return results.clearedDays(date).length === daysOfMonth(date).length;
}

/** Of the month that a date is in. With `isNew`, that date's piece is seen being uncovered. */
export function pictureOf(date: string, results: Results, isNew = false): TemplateResult {
  const words = isComplete(date, results) ? t.puzzles.keepsake : t.puzzles.picture;
  const cleared = new Set(results.clearedDays(date).map(dayOf));
  const name = words(formatDate(date, 'month'));
  return monthPicture(date.slice(0, 7), cleared, name, isNew ? dayOf(date) : undefined);
}

export function describeMonth(date: string, results: Results): string {
  return isComplete(date, results)
    ? t.puzzles.monthComplete(formatDate(date, 'month'))
    : t.puzzles.monthStanding(results.clearedDays(date).length, daysOfMonth(date).length);
}

export function monthStanding(date: string, results: Results): TemplateResult {
  const cleared = results.clearedDays(date).length;
  const days = daysOfMonth(date).length;
  const marks = [...MARKS, days].map((goal) => {
    const name = goal === days ? t.puzzles.allDays : formatNumber(goal);
    return cleared < goal
      ? html`<li aria-hidden="true">${icon('star')}${name}</li>`
      : html`<li class="earned" aria-label=${t.puzzles.markEarned(name)}>
          ${icon('star')}${name}
        </li>`;
  });

  return html`<div class="month-standing">
    <p>${describeMonth(date, results)}</p>
    <ul>
      ${marks}
    </ul>
  </div>`;
}
