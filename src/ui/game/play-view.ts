import type { TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { AppEvent } from '../../app/app.ts';
import { changesBoard, type BoardEvent } from '../../app/play/play-event.ts';
import type { Play } from '../../app/play/play.ts';
import { t } from '../../i18n/locale.ts';
import { afterPaint } from '../../platform/scheduling.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Presenter } from '../coach/presenter.ts';
import type { Notice, CoachScene } from '../coach/scene.ts';
import { service, type Services } from '../contexts.ts';
import { View } from '../element.ts';
import { boardArea } from './board-area.ts';
import { changeOf } from './board-change.ts';
import { describeAddRefusal, describeEvent, describeSelection } from './describe.ts';
import { rowsToHide } from './framing.ts';
import { selectionMarks } from './marks.ts';

/** What the game and a lesson share: a board to play on, with its coach and its words. */
export abstract class PlayView extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('faults') faults!: Services['faults'];
  @query('nm-board') board!: BoardView;
  /** Said in answer to a press, until the game changes. */
  @state() reply?: string;
  /** The last thing to happen, for a screen reader. Others can see it on the board. */
  @state() private spoken = '';
  scene?: CoachScene;
  /** The coach's drawing is not needed for a first move, so it comes with the first advice. */
  @state() private presenter?: Presenter;
  private wording = t;

  protected abstract readonly play: Play;

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoval(
      this.app.events.listen((event) => this.onPlayEvent(event)),
      () => this.presenter?.stop(),
    );
    if (this.play.coach.advice) void this.loadPresenter();
  }

  async focusBoard(): Promise<void> {
    await this.updateComplete;
    await this.board.updateComplete;
    this.board.focus();
  }

  /** Closes the explanation of a miss, and says whether there was one. */
  returnToGame(): boolean {
    const isExplaining = !!this.scene?.choices;
    if (isExplaining) this.play.coach.dismiss();
    return isExplaining;
  }

  protected override willUpdate(): void {
    // What was said in one language does not linger in the next.
    if (this.wording !== t) [this.wording, this.reply, this.spoken] = [t, undefined, ''];
    this.scene = this.presenter?.scene(this.play);
  }

  protected renderBoardArea(notice: Notice, scenery: TemplateResult): TemplateResult {
    const { play } = this;
    const { rules, position } = play.game;
    const { scene } = this;
    return boardArea({
      rules,
      hiddenRows: rowsToHide(play),
      keepsSky: play.isCoached || play.place.kind === 'lesson',
      scenery,
      ...scene,
      position: scene?.position ?? position,
      notice,
      spoken: (play.selected === undefined && scene?.spoken) || this.spoken,
      selection: scene?.position ? undefined : (pressed) => selectionMarks(play, pressed),
      onPick: ({ detail: { cell, from } }) => {
        this.returnToGame();
        // A board that was only being shown cannot be played.
        if (!scene?.position) this.pick(cell, from);
      },
    });
  }

  protected pick(cell: number, from?: number): void {
    this.play.pick(cell, from);
  }

  protected focusWayOn(): void {
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.primary')?.focus());
  }

  protected add(): void {
    const { play } = this;
    this.reply = describeAddRefusal(play.game);
    play.move('add');
  }

  protected onBoard(event: BoardEvent): void {
    const { play } = this;
    this.spoken = describeEvent(event, play);
    this.reply = undefined;
    if (event.type === 'open' || event.type === 'resume') {
      const { comebackAt, position } = play.game;
      this.board.cursor =
        comebackAt === undefined ? undefined : position.board.cells.findIndex(Boolean);
    }
    this.board.expect(changeOf(event, play.game));
  }

  private onPlayEvent(event: AppEvent): void {
    if (event.play !== this.play) return;
    if (event.type === 'select') return void this.announceSelection();

    if (changesBoard(event)) this.onBoard(event);
    if (this.play.coach.advice) void this.loadPresenter();
  }

  private async loadPresenter(): Promise<void> {
    const coach = await this.faults.download(
      () => import('../coach/presenter.ts'),
      () => this.loadPresenter(),
    );
    this.presenter ??= coach && new coach.Presenter(this);
  }

  /** A screen reader can wait a frame, so the selection is painted first. */
  private async announceSelection(): Promise<void> {
    const { position } = this.play.game;
    await afterPaint();
    const { play } = this;
    if (play.game.position === position) this.spoken = describeSelection(play);
  }
}
