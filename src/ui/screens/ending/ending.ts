import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { occasionOf } from '../../../app/play/occasions.ts';
import { openRivalryOf } from '../../../app/play/rivalry.ts';
import { t } from '../../../i18n/locale.ts';
import { prefersStillness } from '../../../platform/scheduling.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import {
  goOverMisses,
  hasNewGames,
  moreLikeThis,
  newGame,
  restart,
  share,
} from '../../game/choices.ts';
import { nextStep } from '../../game/sequence-views.ts';
import { button, chip, type Choice } from '../../parts/buttons.ts';
import { dialog, type DialogFrame } from '../../parts/dialog-frame.ts';
import { nameField } from '../../parts/name-field.ts';
import { holdOff } from '../../stray-taps.ts';
import { rivalry } from './rivalry.ts';
import { captionOf, finalFigures, insightOf } from './summaries.ts';
import './styles.ts';

/** A tap meant for the board can land after the last move, and must not close this unread. */
const STRAY_TAP_MS = 2200;
/** How long it holds back after the last move, so that the move, or the celebration, is seen. */
const HOLD_MS = { lost: 450, won: 1800 };
/** Until it has faded in, its buttons take no tap at all. */
const FADE_MS = 350;

@customElement('nm-ending')
export class Ending extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('profile') profile!: Services['profile'];
  @service('friends') friends!: Services['friends'];
  @service('device') device!: Services['device'];
  @service('playSound') playSound!: Services['playSound'];
  @service('now') now!: Services['now'];
  @property({ attribute: false }) lastMoveAt?: number;
  @state() shareReply?: string;
  /** Decided once, so that the field stays while it is typed in. */
  private asksName?: boolean;

  /** Nobody asked for it, so if it cannot be downloaded the ending simply says less. */
  private readonly dailyAward = new Task(this, {
    args: () => [this.app.play.place.kind === 'date'],
    task: async ([isDay]) => isDay && (await import('../puzzles/daily-award.ts')).dailyAward,
  });

  private get followsMove(): boolean {
    return Math.abs(this.now() - (this.lastMoveAt ?? Infinity)) < STRAY_TAP_MS;
  }

  private get isWon(): boolean {
    return this.app.play.standing === 'won';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.followsMove) return;
    const hold = this.isWon && !prefersStillness() ? HOLD_MS.won : HOLD_MS.lost;
    this.classList.add('after-move');
    this.parentElement!.style.setProperty('--hold', `${hold}ms`);
    holdOff(this, hold + FADE_MS);
    const timer = setTimeout(() => this.soundOccasion(), hold);
    const page = this.parentElement!;
    this.onRemoval(
      () => clearTimeout(timer),
      () => page.style.removeProperty('--hold'),
    );
  }

  protected override render(): TemplateResult {
    const { play } = this.app;
    const { game, place, standing } = play;
    const { isWon, progress } = this;
    const both = openRivalryOf(play);
    const isAwaited = !!both || (!play.hasNextBoard && this.friends.areWaitingAt(place));
    // A day is for trying again until it is cleared, and then for showing. A challenge is for answering.
    const next = (place.kind === 'date' ? isWon : isAwaited) ? share(this) : nextStep(this);
    const score = play.sequence.challengeScore?.(game, play.context);
    this.asksName ??= this.profile.settings.name === undefined && !!score && !play.hasNextBoard;
    const other = this.choiceBeside(next);
    const title = isWon
      ? t.ending.won
      : standing === 'over'
        ? t.runs.over
        : t.ending.lost[game.rules.id];
    const caption = captionOf(play, progress);
    return dialog(
      title,
      html`${caption || isWon ? html`<p class="caption">${caption}</p>` : nothing}
        ${finalFigures(play, progress)}
        ${both ? rivalry(both, this.friends, score) : this.renderInsight()} ${this.renderDay()}
        <div class="panel-foot lesser">${this.lesserChoices(next).map((each) => button(each))}</div>
        ${this.asksName ? nameField(this.profile) : nothing}
        <p class="note" aria-live="polite">${this.shareReply}</p>
        <div class="panel-foot pinned">
          ${other ? button(other) : nothing}${button(next, 'primary')}
        </div>`,
      { ignoresBackdrop: () => this.followsMove },
    );
  }

  /** Tells the page how much of it the sheet covers, so that the picture or the numbers left stay in view. */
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
  private soundOccasion(): void {
    const moment = occasionOf(this.app.play, this.progress);
    if (moment) this.playSound(moment);
  }

  private renderDay(): unknown {
    const { place } = this.app.play;
    const { results } = this.progress;
    const { value: dailyAward } = this.dailyAward;
    const isShown = this.isWon && place.kind === 'date' && results && dailyAward;
    return isShown ? dailyAward(place.puzzle, results) : nothing;
  }

  /** After a loss by Classic's rules, the idea that lost it leads to some practice. */
  private renderInsight(): unknown {
    const { play } = this.app;
    const insight = insightOf(play, this.progress);
    if (play.standing !== 'lost' || !play.game.rules.falls) return insight;
    const loss = play.debrief.findings?.judgement?.loss;
    return html`<div class="lesson">
      ${insight}${loss?.link ? chip(moreLikeThis(this, loss.link.idea)) : nothing}
    </div>`;
  }

  /** It keeps its place while the solver finds out whether there was a win. */
  private secondChance(): Choice | undefined {
    const { play } = this.app;
    if (play.game.run)
      return { label: t.futures.tryAgain, icon: 'restart', run: () => play.replay() };
    const { findings } = play.debrief;
    const lastWinnable = findings?.judgement?.lastWinnable;
    if (findings && lastWinnable === undefined) return undefined;
    const run = (): void => play.beginComeback(lastWinnable!);
    return { label: t.ending.findWin, icon: 'hint', isDisabled: lastWinnable === undefined, run };
  }

  /** A way to another board, where the main button stays with this one. */
  private choiceBeside(next: Choice): Choice | undefined {
    if (next.id === 'share') return nextStep(this);
    return next.id === 'restart' && hasNewGames(this) ? newGame(this) : undefined;
  }

  private lesserChoices(next: Choice): Choice[] {
    const { play } = this.app;
    const { place, standing } = play;
    const [isWon, isLost] = [standing === 'won', standing === 'lost'];
    const review: Choice = {
      label: t.titles.review,
      icon: 'review',
      run: () => this.screens.show({ name: 'review' }),
    };
    const choices: (Choice | false | undefined)[] = [
      isLost && play.canUndo && { label: t.undo, icon: 'undo', run: () => play.undo() },
      standing === 'over' ? goOverMisses(this) : review,
      isLost && this.secondChance(),
      (isWon || !!play.sequence.challengeScore) && { ...share(this), detail: undefined },
      isWon && place.kind !== 'mode' && place.kind !== 'seed' && restart(this),
    ];
    return choices.filter((choice): choice is Choice => !!choice && choice.id !== next.id);
  }
}
