/** The URL's fragment, and the browser's list of history entries. */
export interface Address {
  /** With no fragment, the query, in case `?` was typed for `#`. */
  readonly hash: string;
  /** What was left with the current entry: null if the browser has just made it. */
  readonly state: unknown;
  /**
   * Set until the player touches the page, and again after the browser's Back or Forward. A push at
   * such a time has Chrome's Back skip every entry of the app.
   */
  readonly awaitsGesture?: boolean;
  /** Without a hash, the URL stays as it is. */
  push(state: unknown, hash?: string): void;
  replace(state: unknown, hash?: string): void;
  /** Returns at once. The listener hears when the browser has got there. */
  back(entries: number): void;
  /** `onGesture` hears when `awaitsGesture` ends. */
  listen(onTravel: () => void, onGesture: () => void): void;
}

let awaitsGesture = true;
let isGoingBack = false;

/** Browsers do not count the keys and buttons that work the browser itself. */
function isGesture(event: MouseEvent | KeyboardEvent): boolean {
  if (!('key' in event)) return event.button === 0;
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
  return !isForBrowser && !/^(Escape|Shift|Browser.+)$/.test(event.key);
}

export const browserAddress: Address = {
  get hash() {
    return location.hash || location.search;
  },
  get state() {
    return history.state as unknown;
  },
  get awaitsGesture() {
    return awaitsGesture;
  },
  push: (state, hash) => history.pushState(state, '', hash),
  replace: (state, hash) => history.replaceState(state, '', hash),
  back(entries) {
    isGoingBack = true;
    history.go(-entries);
  },
  listen(onTravel, onGesture) {
    window.addEventListener('popstate', () => {
      if (!isGoingBack) awaitsGesture = true;
      isGoingBack = false;
      onTravel();
    });
    window.addEventListener('pagehide', () => (awaitsGesture = true));
    const notice = (event: MouseEvent | KeyboardEvent): void => {
      if (!awaitsGesture || !isGesture(event)) return;
      awaitsGesture = false;
      onGesture();
    };
    // A drag ends with no click, and a screen reader may send nothing but one.
    for (const type of ['pointerup', 'click', 'keydown'] as const)
      window.addEventListener(type, notice, { capture: true });
  },
};
