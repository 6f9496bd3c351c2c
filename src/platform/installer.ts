import { isInstalled, isIos } from './device.ts';
import { Emitter } from './emitter.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/**
 * How the app can be installed here: by the browser's prompt, from iOS's Share menu, or perhaps from
 * the browser's own. Undefined if it has been.
 */
export type InstallRoute = 'prompt' | 'shareMenu' | 'browserMenu' | undefined;

/** Built before anything is awaited, as the browser makes its offer once, and early. */
export class Installer {
  readonly changed = new Emitter();
  private offer?: InstallPrompt;

  constructor() {
    window.addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.setOffer(event as InstallPrompt);
    });
    window.addEventListener('appinstalled', () => this.setOffer(undefined));
  }

  get route(): InstallRoute {
    if (isInstalled()) return undefined;
    if (this.offer) return 'prompt';
    return isIos() ? 'shareMenu' : 'browserMenu';
  }

  /** Safari deletes a site's storage after seven days without a visit, unless it is installed. */
  get mayLoseStorage(): boolean {
    return !isInstalled() && (isIos() || navigator.vendor === 'Apple Computer, Inc.');
  }

  /** An offer can be used only once. */
  install(): void {
    void this.offer?.prompt();
    this.setOffer(undefined);
  }

  private setOffer(offer: InstallPrompt | undefined): void {
    this.offer = offer;
    this.changed.emit();
  }
}
