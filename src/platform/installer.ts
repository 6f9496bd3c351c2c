import type { InstallOffer } from './install-offer.ts';

/** How the app can be installed here: by the browser's prompt, from iOS's Share menu, or not. */
export type InstallRoute = 'prompt' | 'shareMenu' | undefined;

export class Installer {
  constructor(private readonly offer: InstallOffer) {}

  get route(): InstallRoute {
    const { standalone } = navigator as { standalone?: boolean };
    if (standalone || matchMedia('(display-mode: standalone)').matches) return undefined;
    if (this.offer.current) return 'prompt';
    // An iPad calls itself a Mac.
    const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return isIos ? 'shareMenu' : undefined;
  }

  /** An offer can be used only once. */
  install(): void {
    void this.offer.current?.prompt();
    this.offer.set(undefined);
  }
}
