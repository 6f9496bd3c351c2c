import { html, type TemplateResult } from 'lit';
import { DAILY_MODES } from '../../../app/modes/modes.ts';
import { addDays, startOfWeek } from '../../../game/dates.ts';
import { formatDate } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { firstDayOfWeek } from '../../../i18n/week.ts';
import type { Services } from '../../contexts.ts';
import { badge, stateOfDay, type Standings } from './puzzle-state.ts';

function daysOfWeek(date: string): string[] {
  const first = startOfWeek(date, firstDayOfWeek());
  return Array.from({ length: 7 }, (_, index) => addDays(first, index));
}

/** The slots of that week's boards that have had a move. */
export async function begunInWeek(date: string, saves: Services['saves']): Promise<string[]> {
  const asked = DAILY_MODES.flatMap((mode) =>
    daysOfWeek(date).map((day) => saves.begun(mode, day)),
  );
  return (await Promise.all(asked)).flat();
}

/** The week that a date falls in and, once that is known, how each of its days went. */
export function week(date: string, standings: Standings | undefined): TemplateResult {
  return html`<ul class="week" aria-label=${t.puzzles.week} aria-busy=${!standings}>
    ${daysOfWeek(date).map((day) => {
      const state = standings && stateOfDay(day, standings);
      const name = formatDate(day, 'long');
      return html`<li class="puzzle ${state ?? ''}" aria-current=${day === date}>
        <span aria-hidden="true">${formatDate(day, 'weekday')}</span>${badge(state)}
        <span class="unseen">${state ? t.puzzles.states[state](name) : name}</span>
      </li>`;
    })}
  </ul>`;
}
