import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { rivalryOf } from '../../../app/feats.ts';
import { occasionOf } from '../../../app/play/occasions.ts';
import { isForFun } from '../../../game/help.ts';
import { isRunOver } from '../../../game/run.ts';
import { t } from '../../../i18n/locale.ts';
import { prefersStillness } from '../../../platform/scheduling.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import {
  goOverMisses,
  hasNewGames,
  newGame,
  nextStep,
  restart,
  share,
} from '../../game/next-steps.ts';
import { figuresOf } from '../../game/stats.ts';
import { button, type Choice } from '../../parts/buttons.ts';
import { confetti } from '../../parts/confetti.ts';
import { dialog, type DialogFrame } from '../../parts/dialog-frame.ts';
import { figures } from '../../parts/figures.ts';
import { holdOff } from '../../stray-taps.ts';
import { award } from './award.ts';
import { describeLoss } from './loss.ts';
import { rivalry } from './rivalry.ts';
import { runHeadline, runRanking, stageBonus } from './run.ts';
import './ending.css';

/** A tap meant for the board can land after the last move, and must not close this unread. */
const STRAY_TAP_MS = 1500;
/** How long it holds back after the last move, so that the move, or the celebration, is seen. */
const HOLD_MS = { lost: 450, won: 1200 };
/** Until it has faded in, its buttons take no tap at all. */
const FADE_MS = 350;

@customElement('nm-ending')
export class Ending extends View {
  @service('session') session!: Services['session'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('device') device!: Services['device'];
  @service('playSound') playSound!: Services['playSound'];
  @service('now') now!: Services['now'];
  @property({ attribute: false }) lastMoveAt?: number;
  @state() shareReply?: string;

  /** Nobody asked for it, so if it cannot be downloaded the ending simply says less. */
  private readonly dailyAward = new Task(this, {
    args: () => [this.session.play.place.kind === 'date'],
    task: async ([isDay]) => isDay && (await import('../puzzles/daily-award.ts')).dailyAward,
  });

  private get followsMove(): boolean {
    return Math.abs(this.now() - (this.lastMoveAt ?? Infinity)) < STRAY_TAP_MS;
  }

  /** The last puzzle of a Survival run may have been finished, but the run is still over. */
  private get isWon(): boolean {
    const { game } = this.session.play;
    return game.outcome === 'won' && !isRunOver(game);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.followsMove) return;
    const hold = this.isWon && !prefersStillness() ? HOLD_MS.won : HOLD_MS.lost;
    this.classList.add('after-move');
    this.style.setProperty('--hold', `${hold}ms`);
    holdOff(this, hold + FADE_MS);
    const timer = setTimeout(() => this.soundMoment(), hold);
    this.onRemoval(() => clearTimeout(timer));
  }

  protected override render(): TemplateResult {
    const { play } = this.session;
    const { game, place, mode } = play;
    const { isWon, progress } = this;
    const both = rivalryOf(play, progress);
    // A cleared Daily is for showing, and a challenge for answering.
    const next = both || (isWon && place.kind === 'date') ? share(this) : nextStep(this);
    const title = isWon ? t.ending.won : mode.isTrial ? t.runs.over : t.ending.lost[game.rules.id];
    const frame = dialog(
      title,
      html`${isWon ? html`${award(this)}${stageBonus(game)}` : this.renderLoss()}
        ${both ? rivalry(both) : isRunOver(game) ? runRanking(this) : this.renderDay()}
        ${figures(...figuresOf(play, progress))}
        <p class="note">${this.whyUncounted() ?? nothing}</p>
        <div class="panel-foot lesser">${this.lesserChoices(next).map((each) => button(each))}</div>
        <p class="note" aria-live="polite">${this.shareReply}</p>
        <div class="panel-foot pinned">
          ${isWon || mode.isTrial ? button(next, 'primary') : this.renderWaysOn(next)}
        </div>`,
      { ignoresBackdrop: () => this.followsMove },
    );
    const isFestive =
      this.classList.contains('after-move') && (isWon || occasionOf(play, progress) === 'best');
    // Outside the dialog, which is not yet to be seen.
    return html`${isFestive ? confetti(game.id) : nothing}${frame}`;
  }

  /** Tells the page how much of it the sheet covers, so that a loss's tiles can stay in view. */
  protected override firstUpdated(): void {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (target.isConnected)
        this.parentElement!.style.setProperty('--covered', `${contentRect.height}px`);
    });
    const frame = this.querySelector<DialogFrame>('nm-dialog')!;
    void frame.updateComplete.then(() => observer.observe(frame.dialog));
    this.onRemoval(() => observer.disconnect());
  }

  /** As the dialog appears, by when the sound of the last move has died away. */
  private soundMoment(): void {
    const moment = occasionOf(this.session.play, this.progress);
    if (moment) this.playSound(moment);
  }

  private renderLoss(): TemplateResult {
    const { table } = this.session;
    const { game, mode } = table.play;
    return html`${game.run ? runHeadline(this) : nothing}
    ${mode.isTrial ? nothing : html`<p class="summary">${describeLoss(table)}</p>`}`;
  }

  private renderDay(): unknown {
    const { place } = this.session.play;
    const { results } = this.progress;
    const { value: dailyAward } = this.dailyAward;
    const isShown = this.isWon && place.kind === 'date' && results && dailyAward;
    return isShown ? dailyAward(place.puzzle, results) : nothing;
  }

  private whyUncounted(): string | undefined {
    const { place, game } = this.session.play;
    if (place.kind === 'link') return t.ending.uncounted;
    if (isForFun(game)) return game.run ? t.runs.forFun : t.ending.forFun;
    return game.run?.isClosed && t.runs.closed;
  }

  /** The invitation keeps its place while the solver finds out whether there was a win. */
  private renderWaysOn(next: Choice): TemplateResult {
    const { findings } = this.session.table.debrief;
    const lastWinnable = findings?.judgement?.lastWinnable;
    if (findings && lastWinnable === undefined) return button(next, 'primary');
    return html`${button(next)}
      <button
        class="button primary"
        ?disabled=${lastWinnable === undefined}
        @click=${() => this.session.play.beginComeback(lastWinnable!)}
      >
        ${t.ending.findWin}
      </button>`;
  }

  private lesserChoices(next: Choice): Choice[] {
    const { play, debrief } = this.session.table;
    const { game, place, mode } = play;
    const { isWon } = this;
    const review: Choice = {
      label: t.titles.review,
      detail: debrief.findings?.judgement?.loss && t.ending.seeWhy,
      icon: 'review',
      run: () => this.screens.show({ name: 'review' }),
    };
    const choices: (Choice | false | undefined)[] = [
      !isWon &&
        !mode.isTrial &&
        play.canUndo && { label: t.undo, icon: 'undo', run: () => play.undo() },
      mode.isTrial ? goOverMisses(this) : review,
      (isWon || place.kind === 'date' || !!game.run) && share(this),
      (isWon || next.id === 'share') && { icon: 'next', ...nextStep(this) },
      isWon && place.kind !== 'mode' && place.kind !== 'seed' && restart(this),
      !isWon && next.id !== 'share' && hasNewGames(this) && { ...newGame(this), icon: 'add' },
    ];
    return choices.filter((choice): choice is Choice => !!choice && choice.id !== next.id);
  }
}
