/** The URL fragment, and the history entries made from it. */
export class Address {
  /** The game that this history entry led to before, if it has been visited, or else the URL's own. */
  get fragment(): string {
    return typeof history.state === 'string' ? history.state : location.hash;
  }

  listen(onChange: () => void): void {
    window.addEventListener('popstate', onChange);
  }

  push(fragment: string): void {
    if (fragment !== location.hash) history.pushState(null, '', fragment);
  }

  /** Notes which game this entry led to, as "the one last played" may differ by Back or a reload. */
  pin(fragment: string): void {
    history.replaceState(fragment, '');
  }
}
