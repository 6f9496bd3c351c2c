/** The URL fragment, and the history entries made from it. */
export class Address {
  get fragment(): string {
    return location.hash;
  }

  /** Calls back when the fragment changes, with the exact game that was open there before, if any. */
  listen(open: (fragment: string) => void): void {
    window.addEventListener('popstate', () => {
      open(typeof history.state === 'string' ? history.state : location.hash);
    });
  }

  push(fragment: string): void {
    if (fragment !== location.hash) history.pushState(null, '', fragment);
  }

  /** Notes which game this entry led to, as "the mode last played" will differ by the time of Back. */
  pin(fragment: string): void {
    history.replaceState(fragment, '');
  }

  /** A whole link to a fragment, without any tracking query that this page came with. */
  linkTo(fragment: string): string {
    return location.origin + location.pathname + fragment;
  }
}
