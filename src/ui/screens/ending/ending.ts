import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { wasNeverWinnable } from '../../../app/coach/debrief.ts';
import { isForFun } from '../../../game/help.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { prefersStillness } from '../../../platform/scheduling.ts';
import { numbersOn } from '../../../rules/board.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button, type Choice } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { figures } from '../../parts/figures.ts';
import { describeAddRefusal } from '../../play/describe.ts';
import { shareGame } from '../../play/share.ts';
import { holdOff } from '../../stray-taps.ts';
import { award } from './award.ts';
import './ending.css';
import { confetti } from './confetti.ts';
import { hasNewGames, newGame, nextStep, restart } from './next-steps.ts';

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
  @service('now') now!: Services['now'];
  @property({ attribute: false }) lastMoveAt?: number;
  @state() private shareReply?: string;

  /** Nobody asked for it, so if it cannot be downloaded the ending simply says less. */
  private readonly dailyAward = new Task(this, {
    args: () => [this.session.play.place.kind === 'date'],
    task: async ([isDay]) => isDay && (await import('../puzzles/daily-award.ts')).dailyAward,
  });

  private get share(): Choice {
    const run = async (): Promise<string | undefined> =>
      (this.shareReply = await shareGame(this.session.play, this));
    return { id: 'share', label: t.share, icon: 'share', run };
  }

  private get followsMove(): boolean {
    return Math.abs(this.now() - (this.lastMoveAt ?? Infinity)) < STRAY_TAP_MS;
  }

  private get isWon(): boolean {
    return this.session.play.game.outcome === 'won';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.followsMove) return;
    const hold = this.isWon && !prefersStillness() ? HOLD_MS.won : HOLD_MS.lost;
    this.classList.add('after-move');
    this.style.setProperty('--hold', `${hold}ms`);
    holdOff(this, hold + FADE_MS);
  }

  protected override render(): TemplateResult {
    const { game, place } = this.session.play;
    const { score, pairs } = game.position;
    const { isWon } = this;
    // A cleared Daily is for showing.
    const next = isWon && place.kind === 'date' ? this.share : nextStep(this);
    const frame = dialog(
      isWon ? t.ending.won : t.ending.lost[game.rules.id],
      html`${isWon ? award(this) : html`<p class="summary">${this.describeLoss()}</p>`}
        ${isWon ? this.renderDay() : nothing}
        ${figures([t.score, score], [t.moves, pairs], [t.best, this.progress.bestAt(place)])}
        <p class="note">${this.whyUncounted() ?? nothing}</p>
        <div class="panel-foot lesser">${this.lesserChoices(next).map((each) => button(each))}</div>
        <p class="note" aria-live="polite">${this.shareReply}</p>
        <div class="panel-foot">${isWon ? button(next, 'primary') : this.renderWaysOn(next)}</div>`,
      { ignoresBackdrop: () => this.followsMove },
    );
    // Outside the dialog, which is not yet to be seen.
    return html`${isWon && this.classList.contains('after-move') ? confetti(game.id) : nothing}${frame}`;
  }

  /** Tells the page how much of it the sheet covers, so that a loss's tiles can stay in view. */
  protected override firstUpdated(): void {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (target.isConnected)
        this.parentElement!.style.setProperty('--covered', `${contentRect.height}px`);
    });
    const frame = this.querySelector('nm-dialog')!;
    void frame.updateComplete.then(() => observer.observe(frame.dialog));
    this.onRemoval(() => observer.disconnect());
  }

  private renderDay(): unknown {
    const { place } = this.session.play;
    const { results } = this.progress;
    const { value: dailyAward } = this.dailyAward;
    return place.kind === 'date' && results && dailyAward
      ? dailyAward(place.puzzle, results)
      : nothing;
  }

  private whyUncounted(): string | undefined {
    const { place, game } = this.session.play;
    if (place.kind === 'link') return t.ending.uncounted;
    return isForFun(game) ? t.ending.forFun : undefined;
  }

  private describeLoss(): string {
    const { play, debrief } = this.session.table;
    const { game } = play;
    const { findings = {} } = debrief;
    return sentences(
      t.ending.stuck(numbersOn(game.position.board).length),
      describeAddRefusal(game),
      wasNeverWinnable(findings) && t.ending.neverWinnable,
      findings.judgement?.lastWinnable !== undefined && t.debrief.invitation,
    );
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
    const { play } = this.session;
    const { game, place } = play;
    const isLost = game.outcome === 'lost';
    const choices: (Choice | false)[] = [
      isLost && play.canUndo && { label: t.undo, icon: 'undo', run: () => play.undo() },
      { label: t.titles.review, icon: 'review', run: () => this.screens.show({ name: 'review' }) },
      (!isLost || place.kind === 'date') && this.share,
      !isLost && { ...nextStep(this), icon: 'next' },
      !isLost && place.kind !== 'mode' && restart(this),
      isLost && hasNewGames(this) && { ...newGame(this), icon: 'add' },
    ];
    return choices.filter((choice): choice is Choice => !!choice && choice.id !== next.id);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'nm-ending': Ending;
  }
}
