import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { firstPosition, type Game } from '../../../game/game.ts';
import { pick } from '../../../game/selection.ts';
import { t } from '../../../i18n/locale.ts';
import type { Pair } from '../../../rules/board.ts';
import { Replay } from '../../../rules/replay.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import type { BoardView, Marks, PickEvent } from '../../board/board-view.ts';
import { win } from '../../coach/cure.ts';
import type { Scene } from '../../coach/scene.ts';
import { turnOf, type Story } from '../../coach/story.ts';
import { Teller } from '../../coach/teller.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { boardArea } from '../../game/board-area.ts';
import { rowsAbove } from '../../game/framing.ts';
import { selectionMarks } from '../../game/marks.ts';
import { nextStep } from '../../game/sequence-views.ts';
import { button, closeButton, type Choice } from '../../parts/buttons.ts';
import {
  captionAt,
  explainMoment,
  forkAt,
  lossStory,
  storyIndex,
  trialStory,
  type Moment,
} from './moment.ts';
import { timeline } from './timeline.ts';
import styles from './review.css?inline';

adoptStyles(styles);

/** Steps through an ended game. A lost one opens on its losing move, and a won one on a trap. */
@customElement('nm-review')
export class ReviewScreen extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('now') now!: Services['now'];
  @query('nm-board') board!: BoardView;
  @state() private review?: Review;
  @state() private moment!: Moment;
  @state() private selected?: number;
  /** A pair that the player has picked, while the solver looks into it. */
  @state() private trial?: Pair;

  private readonly teller = new Teller(this);
  /** The game as it ended. The screen closes if that changes. */
  private game!: Game;
  private replay!: Replay;
  /** From then on, a fuller review no longer moves the timeline. */
  private hasBeenMoved = false;
  /** Whether the story that is open is of moves that were never played. */
  private isAside = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const game = (this.game = this.app.play.game);
    this.replay = new Replay(game.rules, firstPosition(game), game.moves);
    this.show(game.moves.length);
    const { debrief } = this.app.play;
    this.onRemoval(debrief.review((review) => (review ? this.take(review) : this.screens.back())));
  }

  protected override firstUpdated(): void {
    this.querySelector('input')!.focus();
  }

  protected override render(): TemplateResult {
    const { review, game, canPick } = this;
    const { rules, index, position } = this.moment;
    const caption = review ? captionAt(review, index) : t.coach.thinking;
    const go = (to: number): void => this.go(to);
    const selection = (pressed?: number): Marks =>
      selectionMarks({ game: this.moment, selected: this.selected }, pressed);
    return html`<h1 class="unseen">${t.title}</h1>
      <h2 class="mode"><b>${t.titles.review}</b> <small>${caption}</small></h2>
      <div class="tools">${closeButton(() => this.screens.back())}</div>
      ${boardArea({
        rules,
        position,
        hiddenRows: rowsAbove(rules, position.board),
        ...this.scene(),
        selection: canPick ? selection : undefined,
        onPick: canPick ? (event) => this.onPick(event) : undefined,
      })}
      <div class="controls" aria-busy=${!review?.done}>
        ${timeline({ review, index, last: game.moves.length, caption, go })}${this.renderWaysOut()}
      </div>`;
  }

  /** A pair can be tried wherever the game's own board is shown, and could still be cleared. */
  private get canPick(): boolean {
    const { index, position } = this.moment;
    const isShown = (this.teller.page?.position ?? position) === position;
    return isShown && this.review?.verdicts[index] === 'winnable';
  }

  private take(review: Review): void {
    const isFirst = !this.review;
    this.review = review;
    const { forks = [] } = review;
    const opening = storyIndex(review) ?? (forks.find(isTrap) ?? forks[0])?.index ?? 0;
    const index = this.hasBeenMoved ? this.moment.index : opening;
    if (isFirst || index !== this.moment.index) this.show(index);
    else this.teller.retell();
  }

  private go(index: number): void {
    this.hasBeenMoved = true;
    this.show(index);
  }

  private show(index: number): void {
    const { rules, moves } = this.game;
    const position = this.replay.at(index);
    const turn = index < moves.length ? turnOf(rules, position, moves[index]) : undefined;
    this.moment = { rules, index, position, turn };
    [this.selected, this.trial, this.isAside] = [undefined, undefined, false];
    const hasStory = !!this.review && index === storyIndex(this.review);
    this.teller.open(hasStory ? () => lossStory(this.review!, this.moment) : undefined);
  }

  private onPick({ detail: { cell, from } }: PickEvent): void {
    const { rules, position } = this.moment;
    const first = from !== undefined && position.board.cells[from] ? from : this.selected;
    const { selected, pair } = pick(rules, position.board, first, cell);
    [this.selected, this.hasBeenMoved] = [selected, true];
    if (pair) void this.tryOut(pair);
  }

  private async tryOut(pair: Pair): Promise<void> {
    const { rules, position } = this.moment;
    this.trial = pair;
    const outcome = await this.app.play.debrief.tryOut(position, pair);
    if (this.trial !== pair) return;
    this.trial = undefined;
    if (!outcome) return;
    this.tellAside(() => trialStory(turnOf(rules, position, pair), outcome));
    this.teller.animate();
  }

  private tellAside(tell: () => Story): void {
    [this.selected, this.isAside, this.hasBeenMoved] = [undefined, true, true];
    this.teller.open(tell);
  }

  private scene(): Scene {
    const { review, moment, trial } = this;
    if (!review || trial) {
      return { marks: { selected: trial ?? [] }, notice: { text: t.coach.thinking, tone: 'busy' } };
    }
    const told = this.teller.scene(moment.rules);
    const back = { label: t.coach.backToGame, run: () => this.go(moment.index) };
    if (told) {
      const actions = [...told.notice.actions!, ...(this.isAside ? [back] : [])];
      return { ...told, notice: { ...told.notice, actions } };
    }
    const { text, ...drawing } = explainMoment(review, moment);
    return { ...drawing, notice: { text, tone: 'coach', actions: this.choicesHere(review) } };
  }

  private choicesHere(review: Review): Choice[] {
    const words = t.review;
    const { rules, index, position } = this.moment;
    const line = forkAt(review, index)?.line;
    const trap = review.forks?.find((fork) => fork.index > index && isTrap(fork));
    const lostAt = review.verdicts[index] === 'lost' ? storyIndex(review) : undefined;
    return [
      line && { label: words.watch, run: () => this.tellAside(() => win(rules, position, line)) },
      trap && { label: words.nextTrap, run: () => this.go(trap.index) },
      lostAt === undefined ? undefined : { label: t.coach.showWhy, run: () => this.go(lostAt) },
    ].filter((choice) => !!choice);
  }

  private renderWaysOut(): TemplateResult {
    const { play } = this.app;
    const { review, game } = this;
    const { index } = this.moment;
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
