import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Mode } from '../../../app/modes/mode.ts';
import { DAILY_MODES, MODE_IDS, MODES, type ModeId } from '../../../app/modes/modes.ts';
import { modePlace, ownPlace } from '../../../app/routing/place.ts';
import { dueAmong } from '../../../app/records/own-puzzles.ts';
import { localDate } from '../../../game/dates.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { icon } from '../../icons.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { modePicture } from '../../parts/mode-picture.ts';
import { describePlace } from '../../game/describe.ts';
import { week } from '../puzzles/week.ts';
import styles from './home.css?inline';
import { readSaved, standingOf } from './standing.ts';

adoptStyles(styles);

function modesIn(group: Mode['group']): ModeId[] {
  return MODE_IDS.filter((mode) => MODES[mode].group === group);
}

/** The game to continue, today's boards, the two main games, the puzzles, and then the rest. */
@customElement('nm-home')
export class Home extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('saves') saves!: Services['saves'];
  @service('now') now!: Services['now'];

  private readonly saved = new Task(this, { args: () => [], task: () => readSaved(this) });

  protected override render(): TemplateResult {
    const { screens } = this;
    const cards = (group: Mode['group']): TemplateResult[] =>
      modesIn(group).map((mode) => this.renderCard(mode));
    return dialog(
      t.title,
      html`${this.renderContinue()}${this.renderToday()}
        <section class="modes games">
          <h3>${t.home.groups.games}</h3>
          ${cards('games')}
        </section>
        <section class="modes">
          <h3>${t.home.groups.puzzles}</h3>
          ${cards('puzzles')}
        </section>
        <div class="modes minor-modes">${cards('lesser')}</div>
        <div class="panel-foot compact pinned">
          ${button({ label: t.titles.learn, icon: 'help', run: () => screens.show({ name: 'learn' }) })}
          ${button({ label: t.statistics.title, icon: 'chart', run: () => screens.show({ name: 'statistics' }) })}
          ${button({ label: t.paste.title, icon: 'paste', run: () => screens.show({ name: 'paste' }) })}
        </div>`,
      { name: t.home.title },
    );
  }

  private renderContinue(): TemplateResult | typeof nothing {
    const { place, game } = this.app.play;
    if (game.outcome !== 'playing') return nothing;
    const left = t.left(numbersOn(game.position.board).length);
    return html`<button class="button primary continue" @click=${() => this.screens.dismiss()}>
      <span><b>${t.home.continue}</b> <small>${describePlace(place)} · ${left}</small></span>
      ${icon('next')}
    </button>`;
  }

  private renderToday(): TemplateResult {
    const [first, ...others] = DAILY_MODES;
    const { results } = this.progress;
    const begun = this.saved.value?.begun;
    const streak = results?.dayStreaks.current;
    // Only one button's name begins with "Daily", for whoever finds it by that.
    const prefix = html`<span class="unseen">${t.home.groups.today}: </span>`;
    return html`<section class="modes">
      <h3>${t.home.groups.today}${streak ? ` · ${t.streak(streak)}` : nothing}</h3>
      <div class="card today" data-mode=${first}>
        ${this.renderEntry(first)}${others.map((mode) => this.renderEntry(mode, prefix))}
        ${week(localDate(this.now()), results && begun && { results, begun })}
        ${this.renderBrowse(first)}
      </div>
    </section>`;
  }

  private renderCard(mode: ModeId): TemplateResult {
    return html`<div class="card" data-mode=${mode}>
      ${this.renderEntry(mode)}${this.renderBrowse(mode)}${this.renderOwn(mode)}
    </div>`;
  }

  private renderEntry(mode: ModeId, prefix?: TemplateResult): TemplateResult {
    const standing = standingOf(mode, this, this.saved.value);
    return html`<button
      class="entry"
      data-mode=${mode}
      @click=${() => this.app.goTo(modePlace(mode))}
    >
      ${modePicture(mode)}
      <span>${prefix}<b>${t.modes.names[mode]}</b> <small>${standing}</small></span>
    </button>`;
  }

  private renderBrowse(mode: ModeId): TemplateResult | typeof nothing {
    const kind = MODES[mode].series?.kind;
    if (!kind) return nothing;
    return html`<button
      class="chip"
      aria-label="${t.titles[kind]}: ${t.modes.names[mode]}"
      @click=${() => this.screens.show({ name: 'puzzles', mode })}
    >
      ${t.titles[kind]}
    </button>`;
  }

  private renderOwn(mode: ModeId): TemplateResult | typeof nothing {
    const due = dueAmong(this.progress.ownPuzzles ?? []);
    if (MODES[mode].boards !== 'own' || due.length === 0) return nothing;
    const open = (): unknown => this.app.goToAfresh(ownPlace(due[0].board));
    return html`<button class="chip" @click=${open}>${t.home.ownDue(due.length)}</button>`;
  }
}
