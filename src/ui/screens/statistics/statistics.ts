import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';

import { MODE_IDS, MODES, type ModeId } from '../../../app/modes/modes.ts';
import type { SequenceName } from '../../../app/modes/sequence.ts';
import { modePlace } from '../../../app/routing/place.ts';
import type { Result, Totals } from '../../../game/statistics.ts';
import { t } from '../../../i18n/locale.ts';
import { habitToLearn } from '../../../solver/habits.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures, loading } from '../../parts/figures.ts';
import { homeButton } from '../../parts/home-button.ts';
import { modePicker } from '../../parts/mode-picker.ts';
import { topFive } from '../../parts/top-five.ts';
import { formChart, RECENT_GAMES } from './form-chart.ts';
import { leftChart } from './left-chart.ts';
import { ratingChart } from './rating-chart.ts';
import styles from './statistics.css?inline';

adoptStyles(styles);

type Section = 'habits' | 'totals' | 'runs' | 'rating';

const SECTIONS: Partial<Record<SequenceName, Section[]>> = {
  stages: ['runs', 'totals'],
  lives: ['runs'],
  rated: ['rating'],
};

@customElement('nm-statistics')
export class Statistics extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @state() private chosen?: ModeId;

  protected override render(): TemplateResult {
    const words = t.statistics;
    const mode = this.chosen ?? this.app.play.place.mode;
    const { sequence, rules } = MODES[mode];
    const statistics: Section[] =
      SECTIONS[sequence.name] ??
      (rules.falls && !sequence.isCoached ? ['habits', 'totals'] : ['totals']);
    const sections = statistics.map((section) => this.renderSection(section, mode));
    this.dataset.mode = mode;
    return dialog(
      words.title,
      html`${modePicker(MODE_IDS, mode, (chosen) => (this.chosen = chosen))}
      ${sections.includes(undefined) ? loading() : sections}`,
      { before: homeButton(this.screens) },
    );
  }

  /** Gives undefined while its figures are not known. */
  private renderSection(section: Section, mode: ModeId): unknown {
    const { progress } = this;
    switch (section) {
      case 'habits':
        return progress.results && this.renderForm(progress.results.playedIn(mode));
      case 'totals':
        return progress.results && this.renderTotals(progress.results.totals(mode));
      case 'rating':
        return progress.ladder && ratingChart(progress.ladder);
      case 'runs': {
        const [runs, best] = [progress.runsIn(mode), progress.bestAt(modePlace(mode))];
        return (
          runs && html`${figures([t.best, best], [t.runs.played, runs.length])}${topFive(runs)}`
        );
      }
    }
  }

  private renderTotals({ played, won, clean, comebacks, streaks, bands }: Totals): TemplateResult {
    const words = t.statistics;
    return html`${figures([words.played, played], [words.won, won], [words.clean, clean])}
    ${figures([words.comebacks, comebacks], [words.currentStreak, streaks.current], [words.longestStreak, streaks.longest])}
    ${played > 0 ? leftChart(bands) : html`<p class="summary no-chart">${words.none}</p>`}`;
  }

  private renderForm(results: readonly Result[]): TemplateResult | typeof nothing {
    if (results.length === 0) return nothing;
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
