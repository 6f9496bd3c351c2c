import { html, nothing, type TemplateResult } from 'lit';
import { numbersOn } from '../../rules/board.ts';
import { reactive } from '../element.ts';
import { describeAddRefusal, describeEnding } from '../extras/describe.ts';
import { MORE_ICONS } from '../extras/more-icons.ts';
import { shareGame } from '../extras/share.ts';
import { icon, ICONS } from '../icons.ts';
import { moreText } from '../messages/more-text.ts';
import { text } from '../messages/text.ts';
import { confetti, leftovers } from './end-pictures.ts';
import { figures, ServiceDialog } from './service-dialog.ts';

const words = moreText.end;

interface Choice {
  readonly label: string;
  readonly icon?: string;
  run(): unknown;
}

export class EndDialog extends ServiceDialog {
  static override properties = reactive('shareReply');

  private shareReply?: string;

  protected heading(): string {
    return describeEnding(this.app.play.game);
  }

  protected content(): TemplateResult {
    const { play, profile } = this.app;
    const { outcome, position } = play.game;
    const [main, ...others] = this.waysOn();
    return html`${outcome === 'won' ? confetti() : nothing}
      <p class="summary">${this.summary()}</p>
      ${leftovers(position.board)}
      ${figures([text.score, position.score], [text.moves, position.pairs], [text.best, profile.bestAt(play.place)])}
      <div class="panel-foot compact">${this.waysBack().map((choice) => button(choice))}</div>
      <p class="note" aria-live="polite">${this.shareReply}</p>
      <div class="panel-foot">
        ${others.map((choice) => button(choice))}${button(main, 'primary')}
      </div>`;
  }

  /** A tap meant for the board can land after the last move, and must not close this unread. */
  protected override onClick(): void {}

  private summary(): string {
    const { outcome, position, assisted, rules } = this.app.play.game;
    if (outcome === 'won') {
      const par = rules.par ? words.par(position.pairs, rules.par) : '';
      return `${assisted ? words.assisted : words.clean} ${par}`;
    }
    const noAdd = describeAddRefusal(this.app.play.game) ?? '';
    return `${words.stuck(numbersOn(position.board).length)} ${noAdd}`;
  }

  /** What can be done with the game that has just ended. */
  private waysBack(): Choice[] {
    const { play } = this.app;
    const share = { label: text.share, icon: ICONS.share, run: () => this.share() };
    if (play.game.outcome === 'won') return [share];
    return [
      ...(play.canUndo ? [{ label: text.undo, icon: ICONS.undo, run: () => play.undo() }] : []),
      { label: words.review, icon: MORE_ICONS.review, run: () => this.show('review') },
      share,
    ];
  }

  /** Where to go next, the likeliest first. */
  private waysOn(): Choice[] {
    const { app } = this;
    const { play } = app;
    const { mode, puzzle, board } = play.place;
    const { series, runsOn } = play.mode;
    const won = play.game.outcome === 'won';
    const restart = { label: text.restart, run: () => play.restart() };

    if (won && runsOn) return [{ label: words.nextBoard, run: () => play.playOn() }];
    if (board) return [{ label: words.newGame, run: () => this.leaveLink() }, restart];
    if (!series || !puzzle) {
      const replay = { label: moreText.review.replay, run: () => play.retry() };
      return [{ label: words.newGame, run: () => play.playOn() }, ...(won ? [] : [replay])];
    }

    const browse = { label: words.newGame, run: () => this.show({ puzzles: mode }) };
    if (!won) return [restart, browse];
    const next = series.next(app.now(), puzzle);
    if (!next) return [{ ...browse, label: moreText.modes.browse[series.option] }, restart];
    return [
      { label: words.next[series.option], run: () => app.goToAfresh({ mode, puzzle: next }) },
      restart,
    ];
  }

  /** To the player's own game, which a link never replaces while it is in progress. */
  private leaveLink(): Promise<void> {
    return this.app.goToAfresh({ mode: this.app.play.place.mode });
  }

  private async share(): Promise<void> {
    this.shareReply = await shareGame(this.app, this.services.device);
  }
}

function button({ label, icon: path, run }: Choice, look = ''): TemplateResult {
  return html`<button class="button ${look}" @click=${run}>
    ${path ? icon(path) : nothing}${label}
  </button>`;
}

customElements.define('nm-end', EndDialog);
