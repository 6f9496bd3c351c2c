import type { App } from '../../app/app.ts';
import type { Services } from '../../app/services.ts';
import { hasPair } from '../../rules/moves.ts';
import { moreText } from '../messages/more-text.ts';
import type { Notice } from '../notice.ts';
import type { Screen } from '../screen.ts';
import { describeEnding, describeHint } from './describe.ts';

const words = moreText.notice;

/** Decides the one line shown under the board: whatever matters most just now. */
export class Notices {
  /** Said in answer to a press, until the player does something else. */
  private reply?: string;
  private offlineShown = false;

  constructor(
    private readonly app: App,
    private readonly services: Services,
  ) {
    app.events.listen(({ type }) => {
      if (type === 'select') return;
      this.reply = undefined;
      this.offlineShown = false;
    });
  }

  say(reply: string | undefined): void {
    this.reply = reply;
    this.app.changed.emit();
  }

  current(show: (screen: Screen) => void): Notice | undefined {
    if (this.reply) return { text: this.reply };
    return this.aboutHint() ?? this.aboutGame(show) ?? this.aboutApp();
  }

  /** Says "ready to play offline" if it is true, has never been said, and can be seen now. */
  announceOfflineOnce(): void {
    const { profile } = this.app;
    const { welcomed, toldOffline } = profile.settings;
    if (!this.services.updates.readyOffline || !welcomed || toldOffline) return;
    if (this.current(() => {})) return;
    this.offlineShown = true;
    profile.change({ toldOffline: true });
  }

  private aboutHint(): Notice | undefined {
    const { analysis } = this.services;
    const { play } = this.app;
    const { thinking, cancel, goBack, goneBack } = moreText.hint;
    if (analysis.thinking) {
      return {
        text: thinking,
        tone: 'busy',
        action: { label: cancel, run: () => analysis.cancel() },
      };
    }
    const { hint } = analysis;
    if (!hint) return undefined;
    const { lastWinnable } = hint;
    const run = (): void => {
      play.rewind(lastWinnable!);
      this.say(goneBack);
    };
    return {
      text: describeHint(hint, play.game.position.board),
      tone: 'hint',
      action: lastWinnable === undefined ? undefined : { label: goBack, run },
    };
  }

  private aboutGame(show: (screen: Screen) => void): Notice | undefined {
    const { play } = this.app;
    const { game } = play;
    if (game.outcome !== 'playing') {
      const action = { label: words.showResult, run: () => show('end') };
      return { text: `${describeEnding(game)}.`, action };
    }
    if (play.canBringBack) {
      const action = { label: words.bringBack, run: () => play.bringBack() };
      return { text: game.moves.length > 0 ? words.displaced : words.replaced, action };
    }
    return hasPair(game.rules, game.position.board) ? undefined : { text: words.stuck };
  }

  private aboutApp(): Notice | undefined {
    const { updates, installer } = this.services;
    if (updates.waiting) {
      return {
        text: words.updateReady,
        action: { label: words.update, run: () => updates.accept() },
      };
    }
    if (!this.offlineShown) return undefined;
    const install = { label: moreText.settings.install, run: () => installer.install() };
    return { text: words.readyOffline, action: installer.route === 'prompt' ? install : undefined };
  }
}
