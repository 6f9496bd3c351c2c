import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DAILY_MODES, type ModeId } from '../../../app/modes/modes.ts';
import type { Results } from '../../../app/player/results.ts';
import { dayPlace } from '../../../app/routing/place.ts';
import { addDays, daysOfMonth, localDate, startOfWeek } from '../../../game/dates.ts';
import { formatDate } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { firstDayOfWeek } from '../../../i18n/week.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { backButton } from '../../parts/back-button.ts';
import { stepButton } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures, loading } from '../../parts/figures.ts';
import { modePicker } from '../../parts/mode-picker.ts';
import { monthStanding, pictureOf } from './month.ts';
import { legend, puzzleButton } from './puzzle-button.ts';
import { stateOf } from './puzzle-state.ts';

/** Always six, so that nothing moves from month to month. */
const WEEKS = 6;

function firstOfMonth(date: string): string {
  return `${date.slice(0, 7)}-01`;
}

/** A month of days, its picture, and the pictures of other months. */
@customElement('nm-calendar')
export class Calendar extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('saves') saves!: Services['saves'];
  @service('now') now!: Services['now'];
  /** Whose boards the days open. */
  @property() mode!: ModeId;
  @property() month?: string;
  /** The first day of the month shown. */
  @state() private first!: string;

  private readonly begun = new Task(this, {
    args: () => [this.mode, this.first] as const,
    task: ([mode, first]) => this.saves.begun(mode, first.slice(0, 7)),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const { place } = this.app.play;
    if (place.kind === 'date') this.mode = place.mode;
    this.first = firstOfMonth(
      this.month ?? (place.kind === 'date' ? place.puzzle : localDate(this.now())),
    );
  }

  private get otherMode(): ModeId {
    return DAILY_MODES.find((mode) => mode !== this.mode)!;
  }

  protected override render(): TemplateResult {
    const { results } = this.progress;
    this.dataset.mode = this.mode;
    return dialog(t.modes.names[DAILY_MODES[0]], results ? this.renderKnown(results) : loading(), {
      before: backButton(this.screens),
    });
  }

  private renderKnown(results: Results): TemplateResult {
    const { first } = this;
    const today = localDate(this.now());
    const [before, next] = [addDays(first, -1), addDays(daysOfMonth(first).at(-1)!, 1)];
    // With the clock set back, a later month can hold results.
    const canGoOn = next <= today || results.dates(() => true).some((date) => date >= next);
    const { current, longest } = results.dayStreaks;
    return html`<div class="month">
        <h3 aria-live="polite">${formatDate(first, 'month')}</h3>
        ${stepButton('previous', t.puzzles.earlierMonth, true, () => (this.first = firstOfMonth(before)))}
        ${stepButton('next', t.puzzles.laterMonth, canGoOn, () => (this.first = next))}
      </div>
      ${pictureOf(first, results)}${monthStanding(first, results)}
      ${modePicker(DAILY_MODES, this.mode, (mode) => (this.mode = mode))}
      <div class="puzzles calendar">${this.renderDays(today, results)}</div>
      ${legend(this.otherMode)}
      <p class="note">${t.puzzles.uncovers}</p>
      ${figures([t.statistics.currentStreak, current], [t.statistics.longestStreak, longest])}
      ${this.renderGallery(firstOfMonth(today), results)}`;
  }

  /** Every past month that has a day cleared, the latest first. */
  private renderGallery(thisMonth: string, results: Results): TemplateResult | typeof nothing {
    const firsts = new Set(results.dates(({ left }) => left === 0).map(firstOfMonth));
    const past = [...firsts].filter((first) => first < thisMonth).sort();
    if (past.length === 0) return nothing;
    const show = (first: string): void => {
      this.first = first;
      this.querySelector('h2')!.focus();
    };
    return html`<section class="gallery">
      <h3>${t.puzzles.gallery}</h3>
      ${past
        .reverse()
        .map(
          (first) =>
            html`<button @click=${() => show(first)}>
              ${pictureOf(first, results)}<small aria-hidden="true"
                >${formatDate(first, 'month')}</small
              >
            </button>`,
        )}
    </section>`;
  }

  private renderDays(today: string, results: Results): TemplateResult[] {
    const start = startOfWeek(this.first, firstDayOfWeek());
    const dates = Array.from({ length: WEEKS * 7 }, (_, index) => addDays(start, index));
    const weekdays = dates
      .slice(0, 7)
      .map((date) => html`<small aria-hidden="true">${formatDate(date, 'weekday')}</small>`);
    const days = dates.map((date) =>
      firstOfMonth(date) === this.first
        ? this.renderDay(date, today, results)
        : html`<span></span>`,
    );
    return [...weekdays, ...days];
  }

  private renderDay(date: string, today: string, results: Results): TemplateResult {
    const { otherMode } = this;
    const place = dayPlace(this.mode, date);
    const state = stateOf(place, { results, begun: this.begun.value });
    return puzzleButton({
      face: Number(date.slice(8)),
      name: formatDate(date, 'long'),
      state,
      alsoCleared: results.at(dayPlace(otherMode, date))?.left === 0 ? otherMode : undefined,
      isCurrent: date === today,
      isLocked: date > today && !state,
      open: () => this.app.goTo(place),
    });
  }
}
