import './styles.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MODE_IDS, type ModeId } from '../../../app/modes/modes.ts';
import type { Results } from '../../../app/player/results.ts';
import type { Tally } from '../../../game/duel.ts';
import { t } from '../../../i18n/locale.ts';
import { IDEAS, type Idea } from '../../../solver/reasons.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { moreLikeThis } from '../../game/choices.ts';
import { icon } from '../../icons.ts';
import { backButton } from '../../parts/back-button.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures, loading } from '../../parts/figures.ts';
import { achievedIn } from '../home/standing.ts';
import { chainChart } from './chain-chart.ts';

/** One or two losses say nothing of a player. */
const LEAST_LOSSES = 3;

/** One page about the player. Each mode's details are one tap down. */
@customElement('nm-statistics')
export class Statistics extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('friends') friends!: Services['friends'];
  /** The friend whose Forget has been pressed once. */
  @state() private forgetting?: string;

  protected override render(): TemplateResult {
    const { results, ladder } = this.progress;
    const runs = this.progress.runsIn('survival');
    const puzzles = ladder && runs?.reduce((sum, { score }) => sum + score, ladder.solved);
    const content =
      results && puzzles !== undefined ? this.renderKnown(results, puzzles) : loading();
    return dialog(t.statistics.title, content, { before: backButton(this.screens) });
  }

  /** `puzzles` were solved in Ladder and Survival, which keep no result for each board. */
  private renderKnown(results: Results, puzzles: number): TemplateResult {
    const words = t.statistics;
    const cleared = MODE_IDS.reduce((sum, mode) => sum + results.winsIn(mode), puzzles);
    const chains = results.chained.map(({ chain }) => chain);
    const shown: [string, number][] = [
      [words.cleared, cleared],
      [words.dayStreak, results.dayStreaks.current],
    ];
    if (chains.length > 0) shown.push([t.chain.longest, chains.reduce((a, b) => Math.max(a, b))]);
    return html`${figures(...shown)}${chainChart(chains)}${this.renderIdea()}${this.renderFriends()}
      <div class="rows">${MODE_IDS.map((mode) => this.renderMode(mode))}</div>`;
  }

  private renderIdea(): TemplateResult | typeof nothing {
    const ideas = (this.progress.ownPuzzles ?? []).flatMap(({ idea }) => idea ?? []);
    if (ideas.length < LEAST_LOSSES) return nothing;
    const countOf = (idea: Idea): number => ideas.filter((each) => each === idea).length;
    const [worse, other] = IDEAS.toSorted((a, b) => countOf(b) - countOf(a));
    const { names, costsMore, costAlike } = t.ideas;
    const isLevel = countOf(worse) === countOf(other);
    return html`<div class="advice">
      <p>
        ${isLevel ? costAlike(names[worse], names[other]) : costsMore(names[worse], countOf(worse), ideas.length)}
      </p>
      ${isLevel ? nothing : button(moreLikeThis(this, worse))}
    </div>`;
  }

  private renderFriends(): TemplateResult | typeof nothing {
    const { friends, forgetting } = this;
    if (!friends.tallies?.length) return nothing;
    const row = ({ friend, won, lost }: Tally): TemplateResult => {
      const forget =
        friend === forgetting
          ? { label: t.challenge.reallyForget, run: () => friends.forget(friend) }
          : { label: t.challenge.forget, run: () => (this.forgetting = friend) };
      return html`<div role="group" aria-label=${friend}>
        <b><bdi>${friend}</bdi></b> <span>${t.challenge.tally(won, lost)}</span>
        <button class="chip" @click=${forget.run}>${forget.label}</button>
      </div>`;
    };
    return html`<section class="chart-card">
      <h3>${t.challenge.friends}</h3>
      <div class="rows">${friends.tallies.map(row)}</div>
    </section>`;
  }

  private renderMode(mode: ModeId): TemplateResult {
    return html`<button
      data-mode=${mode}
      @click=${() => this.screens.show({ name: 'modeStatistics', mode })}
    >
      <b>${t.modes.names[mode]}</b>
      <small>${achievedIn(mode, this.progress) || nothing}</small>${icon('next')}
    </button>`;
  }
}
