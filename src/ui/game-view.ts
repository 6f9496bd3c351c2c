import { html, nothing, type TemplateResult } from 'lit';
import { canAdd, hasPair } from '../rules/moves.ts';
import type { Move } from '../rules/rule-set.ts';
import './board/board-view.ts';
import type { BoardView, Marks } from './board/board-view.ts';
import { AppElement, reactive } from './element.ts';
import { icon, ICONS } from './icons.ts';
import { keyLegend } from './key-legend.ts';
import { text } from './messages/text.ts';
import type { Notice } from './notice.ts';
import { soundButton } from './sound-button.ts';

/** The main screen. Sends `show` for another screen, and `hint`, `share` and `add` for its buttons. */
export class GameView extends AppElement {
  static override properties = reactive('notice', 'announcement', 'hinted');

  notice?: Notice;
  announcement = '';
  hinted?: Move;

  get boardView(): BoardView {
    return this.querySelector('nm-board')!;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    return this.boardView.updateComplete;
  }

  protected override render(): TemplateResult {
    const { play } = this.app;
    const { rules, position } = play.game;
    return html`${this.renderHeader()}${this.renderStats()}
      <nm-board
        data-rules=${rules.id}
        ?data-grows=${!!rules.add}
        .board=${position.board}
        .ghosts=${position.written}
        .marks=${this.marks()}
        @pick=${({ detail }: CustomEvent<number>) => play.pick(detail)}
      ></nm-board>
      ${this.renderNotice()}${this.renderActions()}${keyLegend()}`;
  }

  private marks(): Marks {
    const { game, selected } = this.app.play;
    const paths = selected === undefined ? [] : game.rules.paths(game.position.board, selected);
    return {
      selected: selected === undefined ? [] : [selected],
      reachable: paths.map(({ to }) => to),
      hint: this.hinted === 'add' ? [] : this.hinted,
      trail: paths.flatMap(({ via }) => via),
    };
  }

  private renderHeader(): TemplateResult {
    const { place, game } = this.app.play;
    const detail = game.carried.boards
      ? text.boardNumber(game.carried.boards + 1)
      : text.puzzle(place);
    return html`<h1>${text.title}</h1>
      <button class="mode" aria-haspopup="dialog" @click=${() => this.send('show', 'modes')}>
        <span class="unseen">${text.changeMode}: </span>
        <b>${text.modes[place.mode]}${icon(ICONS.down)}</b> <small>${detail}</small>
      </button>
      <div class="tools">
        ${soundButton(this.app.profile)}${this.renderTool('help')}${this.renderTool('settings')}
      </div>`;
  }

  private renderTool(screen: 'help' | 'settings'): TemplateResult {
    return html`<button
      class="tool"
      aria-label=${text[screen]}
      title=${text[screen]}
      @click=${() => this.send('show', screen)}
    >
      ${icon(ICONS[screen])}
    </button>`;
  }

  private renderStats(): TemplateResult {
    const { play, profile } = this.app;
    const { score, pairs } = play.game.position;
    return html`<div class="stats">
      <p>${text.score} <b>${score}</b></p>
      <p>${text.moves} <b>${pairs}</b></p>
      <p>${text.best} <b>${profile.bestAt(play.place)}</b></p>
    </div>`;
  }

  private renderNotice(): TemplateResult {
    const { notice } = this;
    return html`<div class="notice ${notice?.tone ?? ''}">
      <p role="status" aria-atomic="false">
        <span>${notice?.text ?? ''}</span> <span class="unseen">${this.announcement}</span>
      </p>
      ${notice?.action ? html`<button class="chip" @click=${notice.action.run}>${notice.action.label}</button>` : nothing}
    </div>`;
  }

  private renderActions(): TemplateResult {
    const { play } = this.app;
    return html`<div class="actions minor">
        <button class="action" @click=${() => play.restart()}>
          ${icon(ICONS.restart)}${text.restart}
        </button>
        <button class="action" @click=${() => this.send('share')}>
          ${icon(ICONS.share)}${text.share}
        </button>
      </div>
      <div class="actions major">
        ${this.renderAdd()}
        <button
          class="action"
          aria-keyshortcuts="H"
          ?disabled=${play.game.outcome !== 'playing'}
          @click=${() => this.send('hint')}
        >
          ${icon(ICONS.hint)}${text.hint}
        </button>
        <button
          class="action"
          aria-keyshortcuts="U"
          ?disabled=${!play.canUndo}
          @click=${() => play.undo()}
        >
          ${icon(ICONS.undo)}${text.undo}
        </button>
      </div>`;
  }

  /** Never `disabled`, because pressing it while it is refused explains why. */
  private renderAdd(): TemplateResult | typeof nothing {
    const { rules, position } = this.app.play.game;
    if (!rules.add) return nothing;
    const allowed = canAdd(rules, position);
    const urged = allowed && (this.hinted === 'add' || !hasPair(rules, position.board));
    const left = rules.add.limit - position.adds;
    return html`<button
      class="action ${urged ? 'urged' : ''}"
      aria-label=${text.add}
      aria-description=${text.addsLeft(left)}
      aria-disabled=${!allowed}
      @click=${() => this.send('add')}
    >
      ${icon(ICONS.add)}${text.add} <span class="badge">${left === Infinity ? '∞' : left}</span>
    </button>`;
  }
}

customElements.define('nm-game', GameView);
