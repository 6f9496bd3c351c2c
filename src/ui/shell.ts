import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Screen } from '../app/routing/screen.ts';
import { service, type Services } from './contexts.ts';
import { View } from './element.ts';
import './parts/alerts.ts';
import { toggleSound } from './parts/sound-button.ts';
import './game/game-view.ts';
import type { GameView } from './game/game-view.ts';
import { fillsPage, loadScreen, needsDownload, renderScreen } from './screens/screens.ts';
import { shortcutOf } from './shortcuts.ts';
import { TapShield } from './stray-taps.ts';

/** The top element: the game, whichever screen stands over it, the focus and the shortcuts. */
@customElement('nm-shell')
export class Shell extends View {
  @service('screens') screens!: Services['screens'];
  @service('app') app!: Services['app'];
  @service('profile') profile!: Services['profile'];
  @service('faults') faults!: Services['faults'];
  @query('nm-game') private game!: GameView;

  readonly shield = new TapShield(this);
  /** While the next screen downloads, this still holds the one before it. */
  @state() private loaded?: Screen;
  private wanted?: Screen;
  /** What had the focus before the first screen opened, or the board after a change of game. */
  private nextFocus?: Element | 'board' | null = 'board';

  private get screen(): Screen | undefined {
    const { screen } = this.screens;
    // An ending that is on its way out must not be drawn for the next game.
    const isStale =
      this.loaded !== screen && this.loaded?.name === 'ending' && !this.app.play.hasEnding;
    return screen && !isStale ? this.loaded : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenToWindow('keydown', (event) => this.onKey(event));
    this.onRemoval(
      this.app.events.listen(({ type, play }) => {
        if (play !== this.app.play) return;
        // A button loses the focus as it is disabled.
        const disablesUndo = type === 'undo' && !this.app.play.canUndo;
        if (['open', 'resume', 'rewind'].includes(type) || disablesUndo) this.nextFocus = 'board';
      }),
    );
  }

  protected override willUpdate(): void {
    const { screen } = this.screens;
    if (screen) this.nextFocus ??= document.activeElement;
    if (screen !== this.wanted) void this.load((this.wanted = screen));
  }

  protected override render(): TemplateResult {
    const { screen } = this;
    const hidesGame = !!screen && fillsPage(screen);
    const { game, place } = this.app.play;
    const isEnding = screen?.name === 'ending';
    const showsLoss = isEnding && game.outcome === 'lost';
    const looks = [
      isEnding && 'ending',
      this.profile.settings.plainBoard && 'plain',
      showsLoss && 'lost',
      this.profile.settings.leftHanded && 'left-handed',
    ];
    // All else is inert while a dialog is open, so a dialog shows the alerts itself.
    return html`<main class=${looks.filter(Boolean).join(' ')} data-mode=${place.mode}>
      ${screen && !hidesGame ? nothing : html`<nm-alerts></nm-alerts>`}
      <nm-game class="screen" .showsLeftovers=${showsLoss} ?hidden=${hidesGame}></nm-game>
      ${screen && renderScreen(screen)}
    </main>`;
  }

  protected override updated(): void {
    if (this.screens.screen || !this.nextFocus) return;
    const target = this.nextFocus;
    this.nextFocus = undefined;
    const isUsable = target instanceof HTMLButtonElement && target.isConnected && !target.disabled;
    if (isUsable) target.focus();
    else void this.game.focusBoard();
  }

  private async load(screen: Screen | undefined): Promise<void> {
    const hasArrived = !screen || !needsDownload(screen) || (await this.download(screen));
    if (screen !== this.wanted) return;
    if (hasArrived) this.loaded = screen;
    else this.screens.back();
  }

  private download(screen: Screen): Promise<object | undefined> {
    const { faults, screens } = this;
    faults.dismiss('loadFailed');
    const show = (): void => screens.show(screen);
    return faults.download(() => loadScreen(screen), show, { screen });
  }

  private onKey(event: KeyboardEvent): void {
    document.body.classList.add('keyed');
    // In a list or a text box, letters are for typing.
    if (event.target instanceof Element && event.target.matches('select, textarea, [type=text]'))
      return;
    const shortcut = shortcutOf(event, this.profile.settings.shortcuts);
    const { screen } = this.screens;
    const stepsBack = !screen && (shortcut === 'undo' || event.key === 'Escape');
    if (stepsBack && this.game.returnToGame()) return event.preventDefault();
    if (shortcut === 'undo' && (!screen || screen.name === 'ending')) this.app.play.undo();
    else if (shortcut === 'sound') toggleSound(this.profile);
    else if (screen && fillsPage(screen) && event.key === 'Escape') this.screens.back();
    else if (screen || event.defaultPrevented) return;
    else if (shortcut === 'hint') void this.game.askHint();
    else if (shortcut === 'help') this.screens.show({ name: 'help' });
    // The arrows lead back to the board from any button.
    else return this.game.board.steer(event);
    event.preventDefault();
  }
}
