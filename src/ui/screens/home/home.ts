import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DAILY_MODES, type ModeId } from '../../../app/modes/modes.ts';
import type { Results } from '../../../app/player/results.ts';
import { modePlace } from '../../../app/routing/place.ts';
import { addDays, daysOfMonth, localDate } from '../../../game/dates.ts';
import { formatDate } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { icon } from '../../icons.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { wordmark } from '../../parts/wordmark.ts';
import { pictureOf } from '../puzzles/month.ts';
import { card, modeCard, sceneOfMode } from './entries.ts';
import { achievedIn, readSaved, standingOf } from './standing.ts';
import { waitingChallenges } from './waiting.ts';

/** For so many days, or until it has a day cleared, a new month tells what became of the last. */
const DAYS_OF_LOOKING_BACK = 3;

/** Five ways in, led by the month's picture. */
@customElement('nm-home')
export class Home extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('friends') friends!: Services['friends'];
  @service('saves') saves!: Services['saves'];
  @service('now') now!: Services['now'];
  private readonly saved = new Task(this, { args: () => [], task: () => readSaved(this) });

  protected override render(): TemplateResult {
    const { screens, progress } = this;
    const saved = this.saved.value;
    const puzzles = card({
      mode: 'ladder',
      name: t.home.doors.puzzles,
      standing: achievedIn('ladder', progress) || t.home.puzzlesBlurb,
      scene: sceneOfMode('ladder', progress),
      open: () => screens.show({ name: 'group', group: 'puzzles' }),
    });
    const moreLines = {
      label: t.home.more,
      run: () => screens.show({ name: 'group', group: 'lines' }),
    };
    return dialog(
      t.title,
      html`<div class="ways-in">
          ${this.renderToday()}
          <div class="cards">
            ${modeCard('classic', this, saved)}${modeCard('lines', this, saved, moreLines)}${puzzles}${modeCard('ten', this, saved)}
          </div>
        </div>
        <div class="panel-foot lesser pinned">
          ${button({ label: t.titles.learn, icon: 'help', run: () => screens.show({ name: 'learn' }) })}
          ${button({ label: t.statistics.title, icon: 'chart', run: () => screens.show({ name: 'statistics' }) })}
          ${button({ label: t.paste.link, icon: 'paste', run: () => screens.show({ name: 'paste' }) })}
        </div>`,
      { name: t.home.title, before: wordmark() },
    );
  }

  private openCalendar(month: string): void {
    this.screens.show({ name: 'puzzles', mode: DAILY_MODES[0], month });
  }

  private renderToday(): TemplateResult {
    const today = localDate(this.now());
    const { results } = this.progress;
    const streak = results?.dayStreaks.current;
    return html`<section class="today" data-mode="daily" aria-label=${t.home.doors.today}>
      ${waitingChallenges(this)}${results && this.renderLastMonth(today, results)}
      <div class="card">
        <button
          class="month"
          aria-label="${t.titles.date}: ${t.modes.names.daily}"
          @click=${() => this.openCalendar(today)}
        >
          ${results && pictureOf(today, results)}
          <span class="pill">${icon('calendar')}${t.titles.date}</span>
        </button>
        <h3>
          <span
            >${t.home.doors.today}${this.progress.isDailyWaiting ? html`<i class="waiting"></i>` : nothing}</span
          >
          <small>${streak ? t.home.streak(streak) : formatDate(today, 'long')}</small>
        </h3>
        <div class="panel-foot">
          ${DAILY_MODES.map((mode, index) => this.renderDaily(mode, index))}
        </div>
      </div>
    </section>`;
  }

  /** Only one button's name begins with "Daily", for whoever finds it by that. */
  private renderDaily(mode: ModeId, index: number): TemplateResult {
    return html`<button class="button" @click=${() => this.app.goTo(modePlace(mode))}>
      <span>
        ${index > 0 ? html`<span class="unseen">${t.home.doors.today}: </span>` : nothing}${t.modes.names[mode]}
        <small>${standingOf(mode, this, this.saved.value)}</small>
      </span>
    </button>`;
  }

  private renderLastMonth(today: string, results: Results): TemplateResult | typeof nothing {
    const last = addDays(`${today.slice(0, 8)}01`, -1);
    const isNewMonth =
      +today.slice(8) <= DAYS_OF_LOOKING_BACK || results.clearedDays(today).length === 0;
    const cleared = results.clearedDays(last).length;
    if (!isNewMonth || cleared === 0) return nothing;
    return html`<button class="news" @click=${() => this.openCalendar(last)}>
      ${pictureOf(last, results)}
      <span
        ><b>${formatDate(last, 'month')}</b>
        <small>${t.puzzles.monthStanding(cleared, daysOfMonth(last).length)}</small></span
      >
    </button>`;
  }
}
