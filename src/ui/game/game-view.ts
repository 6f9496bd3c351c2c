import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { BoardEvent } from '../../app/play/play-event.ts';
import type { Play } from '../../app/play/play.ts';
import { rowCount } from '../../rules/board.ts';
import { service, type Services } from '../contexts.ts';
import { actions, afterMiss } from './actions.ts';
import { changeOf } from './board-change.ts';
import { firstRowInUse } from './framing.ts';
import { header } from './header.ts';
import { currentNotice, type NoticeSources } from './notices.ts';
import { PlayView } from './play-view.ts';
import { promotion, puzzleOnward } from './puzzle-outcome.ts';
import { scenery } from './scenery.ts';
import { shareGame } from './share.ts';
import { stats } from './stats.ts';

/** The main screen: the board, and what stands around it. */
@customElement('nm-game')
export class GameView extends PlayView implements NoticeSources {
  @service('profile') profile!: Services['profile'];
  @service('progress') progress!: Services['progress'];
  @service('device') device!: Services['device'];
  @service('installer') installer!: Services['installer'];
  @service('updates') updates!: Services['updates'];
  @service('now') now!: Services['now'];

  /** Whether a loss's ending is open. Where that lies over the board, ending.css frames the rows left. */
  @property({ attribute: false }) showsLeftovers = false;

  protected get play(): Play {
    return this.app.play;
  }

  askHint(): Promise<void> {
    this.reply = undefined;
    return this.play.coach.askHint();
  }

  protected override render(): TemplateResult {
    const { play } = this;
    const { coach } = play;
    const hinted = coach.advice?.kind === 'hint' ? coach.advice.hint.move : undefined;
    return html`${header(play, this)}${stats(play, this.progress)}${this.renderBoardArea(currentNotice(this), scenery(play, this.progress))}${promotion(this)}
    ${
      this.scene?.choices
        ? afterMiss(this.scene.choices, puzzleOnward(this))
        : actions(
            play,
            hinted,
            this.profile.settings.shortcuts,
            {
              add: () => this.add(),
              hint: () => this.askHint(),
              share: async () => (this.reply = await shareGame(this)),
            },
            puzzleOnward(this),
          )
    }`;
  }

  protected override updated(): void {
    const {
      rules,
      position: { board },
    } = this.play.game;
    const rowsLeft = rowCount(board) - (rules.falls ? firstRowInUse(board) : 0);
    // A board that grows scrolls in its frame, so any height will do for it.
    const isFramed = this.showsLeftovers && !rules.add;
    this.parentElement!.style.setProperty('--rows-left', isFramed ? String(rowsLeft) : null);
  }

  protected override onBoard(event: BoardEvent): void {
    super.onBoard(event);
    const { hasEnding, game } = this.play;
    if (event.type === 'move' && !hasEnding && game.outcome === 'won') this.focusWayOn();
  }

  protected override firstUpdated(): void {
    this.board.expect(changeOf({ type: 'resume' }, this.play.game));
  }
}
