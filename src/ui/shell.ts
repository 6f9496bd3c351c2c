import { html, nothing, type TemplateResult } from 'lit';
import type { PlayEvent } from '../app/play.ts';
import type { Position } from '../rules/rule-set.ts';
import './dialogs/help-dialog.ts';
import { AppElement, reactive } from './element.ts';
import type { Extras } from './extras/extras.ts';
import './game-view.ts';
import type { GameView } from './game-view.ts';
import { text } from './messages/text.ts';
import type { Screen } from './screen.ts';
import { shortcutOf } from './shortcuts.ts';
import { toggleSound } from './sound-button.ts';

/** The top element: which screen is showing, where the focus goes, and the keyboard shortcuts. */
export class Shell extends AppElement {
  static override properties = reactive('extras', 'loadFailed', 'chosen', 'seenEnding');

  pendingExtras!: Promise<Extras>;
  private extras?: Extras;
  private loadFailed = false;
  private chosen?: Screen;
  /** The ending whose dialog the player has put aside. */
  private seenEnding?: Position;
  /** What to focus once no dialog is in the way. */
  private nextFocus?: Element | 'board' | null = 'board';

  private get gameView(): GameView {
    return this.querySelector('nm-game')!;
  }

  private get screen(): Screen | undefined {
    const { game } = this.app.play;
    if (!this.app.profile.settings.welcomed) return 'help';
    if (!this.extras) return this.chosen === 'help' ? 'help' : undefined;
    const endsUnseen = game.outcome !== 'playing' && game.position !== this.seenEnding;
    return this.chosen ?? (endsUnseen ? 'end' : undefined);
  }

  protected override subscribe(): (() => void)[] {
    const onKey = (event: KeyboardEvent): void => this.onKey(event);
    window.addEventListener('keydown', onKey);
    this.pendingExtras.then(
      (extras) => {
        extras.attach(this.gameView.boardView);
        this.extras = extras;
      },
      () => (this.loadFailed = true),
    );
    return [
      ...super.subscribe(),
      this.app.events.listen((event) => this.onPlay(event)),
      () => window.removeEventListener('keydown', onKey),
    ];
  }

  protected override render(): TemplateResult {
    const { app, extras, screen } = this;
    const inDialog = screen && screen !== 'review';
    return html`<main
      @show=${({ detail }: CustomEvent<Screen | null>) => this.show(detail ?? undefined)}
    >
      ${this.loadFailed ? html`<p class="alert" role="alert">${text.loadFailed}</p>` : nothing}
      ${inDialog ? nothing : html`<nm-alerts .app=${app}></nm-alerts>`}
      <nm-game
        class="screen"
        ?hidden=${screen === 'review'}
        .app=${app}
        .notice=${extras?.notices.current((next) => this.show(next))}
        .announcement=${extras?.announcement ?? ''}
        .hinted=${extras?.hinted}
        @hint=${() => this.withExtras('askHint')}
        @share=${() => this.withExtras('share')}
        @add=${() => this.withExtras('add')}
      ></nm-game>
      ${screen === 'help' ? html`<nm-help .app=${app}></nm-help>` : screen && extras?.render(screen)}
    </main>`;
  }

  protected override updated(): void {
    void this.restoreFocus();
  }

  private async restoreFocus(): Promise<void> {
    await this.gameView.updateComplete;
    if (this.screen) return void (this.nextFocus ??= 'board');
    const target = this.nextFocus;
    this.nextFocus = undefined;
    const isUsable = target instanceof HTMLButtonElement && target.isConnected && !target.disabled;
    if (isUsable) target.focus();
    else if (target) this.gameView.boardView.focus();
  }

  private show(screen: Screen | undefined): void {
    if (!this.screen) this.nextFocus = document.activeElement;
    if (this.screen === 'end' && !screen) this.seenEnding = this.app.play.game.position;
    if (screen === 'end') this.seenEnding = undefined;
    this.chosen = screen === 'end' ? undefined : screen;
  }

  private onPlay(event: PlayEvent): void {
    if (event.type === 'open' || event.type === 'resume') {
      this.chosen = undefined;
      this.nextFocus = 'board';
      this.gameView.boardView.cursor = 0;
    }
    // A button loses the focus as it is disabled.
    if (event.type === 'undo' && !this.app.play.canUndo) this.nextFocus = 'board';
  }

  private onKey(event: KeyboardEvent): void {
    document.body.classList.add('keyed');
    const shortcut = shortcutOf(event);
    const { screen } = this;
    if (shortcut === 'undo' && (!screen || screen === 'end')) this.app.play.undo();
    else if (shortcut === 'sound') toggleSound(this.app.profile);
    else if (screen || event.defaultPrevented) return;
    else if (shortcut === 'hint') this.withExtras('askHint');
    else if (shortcut === 'help') this.show('help');
    // The arrows lead back to the board from any button.
    else return this.gameView.boardView.steer(event);
    event.preventDefault();
  }

  /** A press that comes before the extras have loaded waits for them. */
  private withExtras(command: 'askHint' | 'share' | 'add'): void {
    this.pendingExtras.then(
      (extras) => extras[command](),
      () => {},
    );
  }
}

customElements.define('nm-shell', Shell);
