import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MODES, type ModeId } from '../../../app/modes.ts';
import type { Result, Totals } from '../../../game/statistics.ts';
import { t } from '../../../i18n/locale.ts';
import { habitToLearn } from '../../../solver/habits.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures, loading } from '../../parts/figures.ts';
import { homeButton } from '../../parts/home-button.ts';
import { segmented } from '../../parts/segmented.ts';
import { formChart, RECENT_GAMES } from './form-chart.ts';
import { leftChart } from './left-chart.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import styles from './statistics.css?inline';

adoptStyles(styles);

@customElement('nm-statistics')
export class Statistics extends View {
  @service('session') session!: Services['session'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @state() private chosen?: ModeId;

  protected override render(): TemplateResult {
    const words = t.statistics;
    const mode = this.chosen ?? this.session.play.place.mode;
    const { results } = this.progress;
    this.dataset.mode = mode;
    return dialog(
      words.title,
      html`${segmented(words.mode, t.modes.names, mode, (chosen) => (this.chosen = chosen))}
      ${results ? [this.renderForm(mode, results.playedIn(mode)), this.renderTotals(results.totals(mode))] : loading()}`,
      { before: homeButton(this.screens) },
    );
  }

  private renderTotals({ played, won, clean, comebacks, streaks, bands }: Totals): TemplateResult {
    const words = t.statistics;
    return html`${figures([words.played, played], [words.won, won], [words.clean, clean])}
    ${figures([words.comebacks, comebacks], [words.currentStreak, streaks.current], [words.longestStreak, streaks.longest])}
    ${played > 0 ? leftChart(bands) : html`<p class="summary no-chart">${words.none}</p>`}`;
  }

  private renderForm(mode: ModeId, results: readonly Result[]): TemplateResult | typeof nothing {
    if (!MODES[mode].hasHabits || results.length === 0) return nothing;
    const habit = habitToLearn(
      results.flatMap(({ measures }) => measures ?? []).slice(-RECENT_GAMES),
    );
    return html`${formChart(results)}
    ${
      habit
        ? html`<div class="advice">
            <p>${t.statistics.advice[habit]}</p>
            ${button({ label: t.statistics.learnHabit, run: () => this.screens.show({ name: 'lesson', lesson: habit }) })}
          </div>`
        : nothing
    }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'nm-statistics': Statistics;
  }
}
