import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { firstPosition, type Game } from '../../../game/game.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { Replay } from '../../../rules/replay.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import type { BoardView } from '../../board/board-view.ts';
import { drawMove, explainLoss, lineOf, type Explanation } from '../../coach/loss.ts';
import { Playback } from '../../coach/playback.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button, closeButton, type Choice } from '../../parts/buttons.ts';
import { rowsToHide, stage } from '../../play/stage.ts';
import { nextStep } from '../ending/next-steps.ts';
import { captionAt, explainMove, indexOfLoss, winningLineAt } from './moment.ts';
import styles from './review.css?inline';
import { timeline } from './timeline.ts';

adoptStyles(styles);

/** Steps through an ended game. A lost one opens on the reason why, and a won one on its first trap. */
@customElement('nm-review')
export class ReviewScreen extends View {
  @service('session') session!: Services['session'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('now') now!: Services['now'];
  @query('nm-board') board!: BoardView;
  @state() private review?: Review;
  /** How many moves have been played on the board shown. */
  @state() private index = 0;

  private readonly playback = new Playback(this);
  /** The game as it ended. The screen closes if that changes. */
  private game!: Game;
  private replay!: Replay;
  /** From then on, a fuller review no longer moves the timeline. */
  private hasBeenMoved = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const game = (this.game = this.session.play.game);
    this.replay = new Replay(game.rules, firstPosition(game), game.moves);
    this.index = game.moves.length;
    const { debrief } = this.session.table;
    this.onRemoval(
      debrief.reviewed.listen((review) => (review ? this.take(review) : this.screens.back())),
      () => debrief.stopReview(),
    );
    debrief.startReview();
  }

  protected override firstUpdated(): void {
    this.querySelector('input')!.focus();
  }

  protected override render(): TemplateResult {
    const { review, index, game, playback } = this;
    const position = playback.position ?? this.replay.at(index);
    const { text, ...drawing } = review ? this.explain(review) : { text: t.coach.thinking };
    const caption = review ? captionAt(review, index) : t.coach.thinking;
    const go = (to: number): void => this.go(to);
    return html`<h1 class="unseen">${t.title}</h1>
      <h2 class="mode"><b>${t.titles.review}</b> <small>${caption}</small></h2>
      <div class="tools">${closeButton(() => this.screens.back())}</div>
      ${stage({
        ...drawing,
        rules: game.rules,
        position,
        hiddenRows: rowsToHide(this.session.play),
        notice: {
          text,
          tone: review ? 'coach' : 'busy',
          actions: review && this.choicesHere(review),
        },
      })}
      <div class="controls" aria-busy=${!review?.done}>
        ${timeline({ review, index, last: game.moves.length, caption, go })}${this.renderWaysOut()}
      </div>`;
  }

  private take(review: Review): void {
    this.review = review;
    const { lastChance, forks } = review;
    const opening =
      indexOfLoss(review) ??
      (lastChance?.move ? lastChance.index : (forks?.find(isTrap)?.index ?? 0));
    const isShown =
      opening === this.index && (this.playback.position || indexOfLoss(review) === undefined);
    if (!this.hasBeenMoved && !isShown) this.show(opening);
  }

  private go(index: number): void {
    this.hasBeenMoved = true;
    this.show(index);
  }

  private show(index: number): void {
    const { review, playback } = this;
    this.index = index;
    if (review?.loss && index === indexOfLoss(review)) {
      playback.start(this.game.rules, this.replay.at(index), lineOf(review.loss));
    } else {
      playback.stop();
    }
  }

  private explain(review: Review): Explanation {
    const { index, game } = this;
    const { position = this.replay.at(index), next } = this.playback;
    const step = next && { ...drawMove(game.rules, position.board, next), spoken: '' };
    if (review.loss && index === indexOfLoss(review) && this.playback.position) {
      const opening = index === 0 ? t.review.neverWinnable : t.review.lostAt(index);
      const shown = step
        ? { ...step, text: t.losses.watch }
        : explainLoss(review.loss, position.board);
      return { ...shown, text: sentences(opening, shown.text) };
    }
    if (this.playback.position) return { ...step, text: step ? t.review.watching : t.notices.won };
    return explainMove(review, game, index, position.board);
  }

  private choicesHere(review: Review): Choice[] {
    const words = t.review;
    const { index, playback } = this;
    if (index === indexOfLoss(review)) {
      return index > 0 ? [{ label: words.whatWins, run: () => this.go(index - 1) }] : [];
    }
    if (playback.position) return [{ label: words.stop, run: () => playback.stop() }];
    const line = winningLineAt(review, index);
    const watch = (): void => {
      this.hasBeenMoved = true;
      playback.start(this.game.rules, this.replay.at(index), line);
    };
    const trap = review.forks?.filter(isTrap).find((each) => each.index > index);
    return [
      ...(line.length > 0 ? [{ label: words.watch, run: watch }] : []),
      ...(trap ? [{ label: words.nextTrap, run: () => this.go(trap.index) }] : []),
    ];
  }

  private renderWaysOut(): TemplateResult {
    const { play } = this.session;
    const { review, game, index } = this;
    // From a lost position there is nothing to try, so that goes back to the last chance.
    const from = Math.min(index, review?.lastChance?.index ?? index);
    const canTry = game.outcome === 'lost' && !!review?.lastChance;
    const tryAgain = {
      label: from === index ? t.review.tryAgain : t.review.tryAgainFrom(from + 1),
      run: () => play.beginComeback(Math.min(from, game.moves.length - 1)),
    };
    return html`<div class="panel-foot compact">
      ${button({ label: t.review.replay, run: () => play.replay() })}
      ${review ? button(canTry ? tryAgain : nextStep(this), 'primary') : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'nm-review': ReviewScreen;
  }
}
