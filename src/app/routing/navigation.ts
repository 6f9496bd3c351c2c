import type { Address } from '../../platform/address.ts';
import { Emitter } from '../../platform/emitter.ts';
import type { Place } from './place.ts';
import type { Screen, ScreenName } from './screen.ts';

/** Where the player was going when the page had to be reloaded. */
export type Destination = { readonly place: Place } | { readonly screen: Screen };

/** What is left with each history entry. */
interface Bookmark {
  /** The game that the entry led to, as "the one last played" may differ by Back or a reload. */
  readonly fragment: string;
  /** How many screens stood over that game. */
  readonly depth: number;
  /** For the next load alone: the very game that was open, where `fragment` may since mean another. */
  readonly resume?: string;
  readonly destination?: Destination;
}

function bookmarkOf({ state }: Address): Bookmark | undefined {
  return (state as Bookmark | null) ?? undefined;
}

/**
 * Where the player is: a game, and the screens over it. Each has a history entry, so that Back closes
 * whatever is on top. Changes hold at once, and the browser's history follows.
 */
export class Navigation {
  /** The browser has gone to another game, by Back, Forward or a new link. */
  readonly travelled = new Emitter<{ readonly isReturn: boolean }>();
  readonly closed = new Emitter<Screen>();
  fragment: string;
  /** Set if the page before this one called `resumeAfterReload`. */
  readonly resumed?: string;
  readonly destination?: Destination;
  private screens: readonly Screen[] = [];
  /** The screens that Forward can open again. */
  private trail: readonly Screen[] = [];
  /** A change of game that the history has yet to show. */
  private pendingMove?: { readonly method: 'push' | 'replace'; readonly hash?: string };
  private isGoingBack = false;

  constructor(
    private readonly address: Address,
    private readonly onChange: () => void,
  ) {
    this.fragment = bookmarkOf(address)?.fragment ?? address.hash;
    this.resumed = bookmarkOf(address)?.resume;
    this.destination = bookmarkOf(address)?.destination;
    address.listen(
      () => this.onTravel(),
      () => this.updateHistory(),
    );
  }

  get screen(): Screen | undefined {
    return this.screens.at(-1);
  }

  get beneath(): Screen | undefined {
    return this.screens.at(-2);
  }

  has(name: ScreenName): boolean {
    return this.screens.some((screen) => screen.name === name);
  }

  show(screen: Screen): void {
    if (!this.has(screen.name)) this.setScreens([...this.screens, screen]);
  }

  /** In place of the screen on top. One that is open beneath is returned to, not opened twice. */
  swap(screen: Screen): void {
    const beneath = this.screens.slice(0, -1);
    this.setScreens(
      beneath.some(({ name }) => name === screen.name) ? beneath : [...beneath, screen],
    );
  }

  /** Closes the screen on top, as Back does. */
  back(): void {
    this.setScreens(this.screens.slice(0, -1));
  }

  /** Closes the screen on top and the menus that led to it. An ending beneath them stays. */
  dismiss(): void {
    this.setScreens(this.screens.slice(0, -1).filter(({ name }) => name === 'ending'));
  }

  /** For a screen that no longer applies, so Forward does not open it again either. */
  close(name: ScreenName): void {
    this.trail = this.trail.filter((screen) => screen.name !== name);
    if (this.has(name)) this.setScreens(this.screens.filter((screen) => screen.name !== name));
  }

  /** Notes the game that is now open, with no screen over it. `hash` is what the URL should show. */
  moveTo(fragment: string, method: 'push' | 'replace', hash?: string): void {
    this.fragment = fragment;
    // A push that is still waiting must not be lost to a later replace.
    if (this.pendingMove?.method === 'push') method = 'push';
    this.pendingMove = { method, hash: hash ?? this.pendingMove?.hash };
    this.screens = this.trail = [];
    this.updateHistory();
    this.onChange();
  }

  resumeAfterReload(resume: string, destination?: Destination): void {
    this.address.replace({ ...bookmarkOf(this.address), resume, destination });
  }

  private setScreens(screens: readonly Screen[]): void {
    if (screens.some((screen, index) => screen !== this.trail[index])) this.trail = screens;
    const closed = this.screens.filter((screen) => !screens.includes(screen));
    this.screens = screens;
    this.updateHistory();
    for (const screen of closed) this.closed.emit(screen);
    this.onChange();
  }

  /** Going back takes time, and a push needs a gesture. This does what it can, and is called again. */
  private updateHistory(): void {
    if (this.isGoingBack) return;
    const { address, fragment, pendingMove } = this;
    let depth = bookmarkOf(address)?.depth ?? 0;
    const surplus = depth - (pendingMove ? 0 : this.screens.length);
    if (surplus > 0) {
      this.isGoingBack = true;
      return address.back(surplus);
    }
    if (address.awaitsGesture && pendingMove?.method === 'push') return;
    this.pendingMove = undefined;
    if (pendingMove) address[pendingMove.method]({ fragment, depth }, pendingMove.hash);
    if (address.awaitsGesture) return;
    while (depth < this.screens.length) address.push({ fragment, depth: ++depth });
  }

  private onTravel(): void {
    const bookmark = bookmarkOf(this.address);
    const wasExpected = this.isGoingBack;
    this.isGoingBack = false;
    if (bookmark && wasExpected) return this.updateHistory();

    this.pendingMove = undefined;
    if (bookmark?.fragment === this.fragment) {
      return this.setScreens(this.trail.slice(0, bookmark.depth));
    }
    this.fragment = bookmark?.fragment ?? this.address.hash;
    this.travelled.emit({ isReturn: !!bookmark });
  }
}

export type Screens = Pick<Navigation, 'screen' | 'beneath' | 'show' | 'swap' | 'back' | 'dismiss'>;
