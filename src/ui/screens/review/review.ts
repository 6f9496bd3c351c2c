import '../../coach/presenter.ts';
import styles from './review.css?inline';
import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Game } from '../../../game/game.ts';
import { t } from '../../../i18n/locale.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import type { Explanation } from '../../../solver/reasons.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import type { BoardView } from '../../board/board-view.ts';
import { Playback } from '../../coach/playback.ts';
import type { Notice } from '../../coach/scene.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { boardArea } from '../../game/board-area.ts';
import { moreLikeThis } from '../../game/choices.ts';
import { firstRowInUse } from '../../game/framing.ts';
import { scenery } from '../../game/scenery.ts';
import { button, closeButton } from '../../parts/buttons.ts';
import { captionAt, sceneAt } from './moves.ts';
import { timeline } from './timeline.ts';

adoptStyles(styles);

/** Steps through a game that is over or lost. A loss opens on its losing move, and a win on a trap. */
@customElement('nm-review')
export class ReviewScreen extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @query('nm-board') board!: BoardView;
  @state() private review?: Review;
  /** The game as it stood. The screen closes if that changes. */
  private game!: Game;
  private playback!: Playback;
  /** Where the review put the timeline. Once the player has moved it, a fuller review leaves it there. */
  private opening = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { game, debrief } = this.app.play;
    this.game = game;
    this.open(debrief.findings?.judgement?.loss, game.moves.length);
    this.onRemoval(
      debrief.review((review) => (review ? this.take(review) : this.screens.back())),
      () => this.playback.stop(),
    );
  }

  protected override firstUpdated(): void {
    this.querySelector('input')!.focus();
  }

  protected override render(): TemplateResult {
    const { review, game, playback } = this;
    const { index, position, fork, last } = playback;
    const isBetter = playback.future === 'better';
    const caption = !review
      ? t.coach.thinking
      : isBetter
        ? t.futures.better
        : captionAt(game, review, index);
    const explained = playback.scene;
    const scene =
      explained ?? (review ? sceneAt(game, review, index, position) : { notice: { text: '' } });
    // Both futures have the one frame, around the rows in use where they part.
    const hiddenRows = explained && game.rules.falls ? firstRowInUse(playback.start.board) : 0;
    const track = {
      first: isBetter ? fork : 0,
      last,
      index,
      caption,
      go: (to: number) => playback.goTo(to),
    };
    return html`<h1 class="unseen">${t.title}</h1>
      <h2 class="mode"><b>${t.titles.review}</b> <small>${caption}</small></h2>
      <div class="tools">${closeButton(() => this.screens.back())}</div>
      ${boardArea({ rules: game.rules, position, hiddenRows, scenery: scenery(this.app.play), ...scene, notice: this.withDrill(scene.notice) })}
      <div class="controls" aria-busy=${!review?.done}>
        ${timeline({ ...track, review: isBetter ? undefined : review })}
        <div class="panel-foot compact">${this.renderButtons()}</div>
      </div>`;
  }

  private open(loss: Explanation | undefined, otherwise: number): void {
    this.playback?.stop();
    this.playback = new Playback(this, this.game, loss);
    this.playback.index = this.opening = loss?.index ?? otherwise;
  }

  private take(review: Review): void {
    const { loss, lastChance, forks = [] } = (this.review = review);
    const { playback, game } = this;
    if (playback.loss || playback.index !== this.opening) return;
    const trap = (forks.find(isTrap) ?? forks[0])?.index;
    this.open(loss, (game.outcome === 'won' ? trap : lastChance?.index) ?? 0);
  }

  /** Once the better future has been seen to its end. */
  private withDrill(notice: Notice): Notice {
    const { future, index, last, loss } = this.playback;
    const isDue = future === 'better' && index === last && this.game.rules.falls;
    return isDue && loss?.link
      ? { ...notice, actions: [moreLikeThis(this, loss.link.idea)] }
      : notice;
  }

  /** The main one is whichever goes on: the view, then the better one, then another try. */
  private renderButtons(): unknown[] {
    const { review, playback, game } = this;
    const { play } = this.app;
    const { watch, loss } = playback;
    const lastChance =
      game.outcome === 'won' ? undefined : loss?.better ? loss : review?.lastChance;
    const tryAgain = lastChance
      ? {
          label: t.futures.tryAgain,
          run: () => play.beginComeback(Math.min(playback.index, lastChance.index)),
        }
      : { label: t.review.replay, run: () => play.replay() };
    const otherView = loss?.better && playback.otherView(() => play.noteHelp('hint'));
    const isAtEnd = playback.index === playback.last;
    const main = !isAtEnd ? watch : playback.future === 'yours' && otherView ? otherView : tryAgain;
    return [{ ...watch, repeats: true }, otherView, tryAgain].map(
      (choice) => choice && button(choice, choice.run === main.run ? 'primary' : ''),
    );
  }
}
