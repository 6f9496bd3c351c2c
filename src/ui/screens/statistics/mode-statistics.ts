import './styles.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import { modePlace } from '../../../app/routing/place.ts';
import { seedOf } from '../../../game/run.ts';
import type { Result, Totals } from '../../../game/statistics.ts';
import { t } from '../../../i18n/locale.ts';
import { habitToLearn } from '../../../solver/habits.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { backButton } from '../../parts/back-button.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures, loading } from '../../parts/figures.ts';
import { formChart, RECENT_GAMES } from './form-chart.ts';
import { leftChart } from './left-chart.ts';
import { ratingChart } from './rating-chart.ts';
import { topFive } from './top-five.ts';

/** One mode's figures. */
@customElement('nm-mode-statistics')
export class ModeStatistics extends View {
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @property() mode!: ModeId;

  protected override render(): TemplateResult {
    const sections = this.renderSections();
    this.dataset.mode = this.mode;
    return dialog(t.modes.names[this.mode], sections.includes(undefined) ? loading() : sections, {
      before: backButton(this.screens),
    });
  }

  /** A section is undefined while its figures are not known. */
  private renderSections(): unknown[] {
    const { mode, progress } = this;
    const { results, ladder } = progress;
    const { sequence, rules } = MODES[mode];
    const totals = results && this.renderTotals(results.totals(mode));
    if (sequence.name === 'rated') return [ladder && ratingChart(ladder)];
    if (sequence.takesSeed) return [this.renderRuns(), ...(sequence.isCoached ? [] : [totals])];
    const best = progress.bestAt(modePlace(mode));
    if (rules.add && best) return [figures([t.best, best]), totals];
    return rules.falls && !sequence.isCoached
      ? [results && this.renderForm(results.playedIn(mode)), totals]
      : [totals];
  }

  private renderRuns(): TemplateResult | undefined {
    const [runs, best] = [
      this.progress.runsIn(this.mode),
      this.progress.bestAt(modePlace(this.mode)),
    ];
    const played = new Set(runs?.map((run) => `${seedOf(run)}/${run.began}`)).size;
    return runs && html`${figures([t.best, best], [t.runs.played, played])}${topFive(runs)}`;
  }

  private renderTotals({ played, won, clean, comebacks, streaks, bands }: Totals): TemplateResult {
    const words = t.statistics;
    if (played === 0) return html`<p class="summary">${words.none}</p>`;
    return html`${figures([words.played, played], [words.won, won], [words.clean, clean])}
    ${figures([words.comebacks, comebacks], [words.currentStreak, streaks.current], [words.longestStreak, streaks.longest])}
    ${leftChart(bands)}`;
  }

  private renderForm(results: readonly Result[]): TemplateResult | typeof nothing {
    if (results.length === 0) return nothing;
    const habit = habitToLearn(
      results.flatMap(({ measures }) => measures ?? []).slice(-RECENT_GAMES),
    );
    const advice =
      habit &&
      html`<div class="advice">
        <p>${t.statistics.advice[habit]}</p>
        ${button({ label: t.statistics.learnHabit, run: () => this.screens.show({ name: 'lesson', lesson: habit }) })}
      </div>`;
    return html`${formChart(results)}${advice}`;
  }
}
