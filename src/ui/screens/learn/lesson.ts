import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { BoardEvent } from '../../../app/play/play-event.ts';
import type { Play } from '../../../app/play/play.ts';
import { modePlace, type LessonPlace } from '../../../app/routing/place.ts';
import { LESSON_IDS, LESSONS, lessonsOf, type LessonId } from '../../../game/lessons.ts';
import { t } from '../../../i18n/locale.ts';
import type { Notice } from '../../coach/scene.ts';
import { addButton, afterMiss } from '../../game/actions.ts';
import { PlayView } from '../../game/play-view.ts';
import { scenery } from '../../game/scenery.ts';
import { button, closeButton } from '../../parts/buttons.ts';
import './styles.ts';

/** One lesson: a tiny board, and a sentence. */
@customElement('nm-lesson')
export class LessonScreen extends PlayView {
  private lessonPlay?: Play;

  /** Found once: another lesson is another element. */
  protected get play(): Play {
    return (this.lessonPlay ??= this.app.lesson!);
  }

  private get lesson(): LessonId {
    return (this.play.place as LessonPlace).lesson;
  }

  private get course(): LessonId[] {
    return lessonsOf(LESSONS[this.lesson].course);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.dataset.mode = this.play.place.mode;
  }

  protected override render(): TemplateResult {
    const { lesson, course } = this;
    const step = course.length > 1 && t.learn.step(course.indexOf(lesson) + 1, course.length);
    return html`<h1 class="unseen">${t.title}</h1>
      <h2 class="mode"><b>${t.lessons[lesson][0]}</b> <small>${step || nothing}</small></h2>
      <div class="tools">${closeButton(() => this.screens.back())}</div>
      ${this.renderBoardArea(this.notice(), scenery(this.play))}
      ${this.scene?.choices ? afterMiss(this.scene.choices) : html`<div class="controls">${this.renderControls()}</div>`}`;
  }

  protected override firstUpdated(): void {
    void this.focusBoard();
  }

  /** Only a lesson ever says why a pair was refused. */
  protected override pick(cell: number, from?: number): void {
    const { play } = this;
    const { rules, position } = play.game;
    const first = from ?? play.selected;
    const [a, b] = [position.board.cells[first ?? -1], position.board.cells[cell]];
    super.pick(cell, from);
    const wasRefused = a && b && first !== cell && play.game.position === position;
    const words = t.learn.refused[rules.matches(1, 1) ? 'classic' : 'ten'];
    this.reply = wasRefused ? (rules.matches(a, b) ? words.path : words.values)(a, b) : undefined;
  }

  protected override onBoard(event: BoardEvent): void {
    super.onBoard(event);
    if (this.play.game.outcome === 'won') this.focusWayOn();
  }

  private notice(): Notice {
    const { scene, lesson } = this;
    const tip = (t.learn.tips as Partial<Record<LessonId, string>>)[lesson];
    if (scene?.choices) return { ...scene.notice, aside: tip };
    return { text: this.reply ?? this.prompt(), tone: 'coach' };
  }

  /** A move is called good only once the coach has found it so. */
  private prompt(): string {
    const { game, isUnjudged, isUnchecked } = this.play;
    const [, task, moral] = t.lessons[this.lesson];
    if (game.outcome === 'won') return moral;
    if (isUnjudged) return t.learn.checking;
    if (game.outcome === 'lost') return t.notices.lost[game.rules.id];
    const goesOn = game.moves.length > 0 && LESSONS[this.lesson].course !== 'basics';
    return goesOn && !isUnchecked ? t.learn.onward : task;
  }

  private renderControls(): TemplateResult {
    const { lesson, course, play } = this;
    const following = course[course.indexOf(lesson) + 1] as LessonId | undefined;
    const next =
      following ??
      (LESSONS[lesson].rules === 'classic' &&
        LESSON_IDS.slice(LESSON_IDS.indexOf(lesson) + 1).find(
          (id) => LESSONS[id].rules === 'classic',
        ));
    const goOn = (): unknown => next && this.screens.swap({ name: 'lesson', lesson: next });
    if (play.game.outcome === 'won') {
      const toGame = { label: t.play, run: () => this.leaveForGame() };
      return html`${button(toGame, following ? '' : 'primary')}
      ${next ? button({ label: t.learn.next, run: goOn }, following ? 'primary' : '') : nothing}`;
    }
    if (play.game.outcome === 'lost' && !play.isUnjudged)
      return button({ label: t.restart, run: () => play.restart() }, 'primary');
    return html`${following ? html`<button class="action" @click=${goOn}>${t.learn.skip}</button>` : nothing}
      <div class="major">${addButton(play.game, undefined, () => this.add())}</div>`;
  }

  private leaveForGame(): void {
    const { game, place } = this.play;
    if (this.app.play.game.rules === game.rules) this.screens.dismiss();
    else void this.app.goTo(modePlace(place.mode));
  }
}
