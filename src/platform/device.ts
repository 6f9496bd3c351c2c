import { orUndefined } from './or-undefined.ts';

export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'unavailable';

const ASKED_KEY = 'number-match-asked-to-persist';

export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone || matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac. */
export function isIos(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

function isHandheld(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function isFirefox(): boolean {
  return navigator.userAgent.includes('Firefox');
}

/** Small things that the device may or may not be able to do. */
export const device = {
  /** Desktop browsers, and Firefox for Android, have `vibrate` with nothing behind it. */
  get hasHaptics(): boolean {
    return 'vibrate' in navigator && isHandheld() && !isFirefox();
  },

  vibrate(pattern: number[]): void {
    if (this.hasHaptics) navigator.vibrate(pattern);
  },

  /** A whole link to a fragment, without any tracking query that this page came with. */
  linkTo(fragment: string): string {
    return location.origin + location.pathname + fragment;
  },

  get hasShareSheet(): boolean {
    return 'share' in navigator;
  },

  /** Gives whether it worked. */
  async copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },

  /** By the share sheet. A link goes in the text, as some apps drop a separate one. */
  async send(text: string): Promise<Exclude<ShareOutcome, 'copied'>> {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      return (error as Error).name === 'AbortError' ? 'cancelled' : 'unavailable';
    }
  },

  /** By the share sheet, or else the clipboard. A desktop gets both, as its sheet may lack Copy. */
  async share(text: string): Promise<ShareOutcome> {
    const copying = isHandheld() ? undefined : this.copy(text);
    const outcome = await this.send(text);
    return (await (copying ?? (outcome === 'unavailable' && this.copy(text)))) ? 'copied' : outcome;
  },

  /**
   * Asks the browser not to clear our storage. Most decide silently, by how much the site is used,
   * so they are asked once a day. Firefox puts the question to the player, so it is asked only once.
   * Installing makes a yes likelier, and starts the count again.
   */
  keepStorage(): void {
    const key = `${ASKED_KEY}${isInstalled() ? '-installed' : ''}`;
    const today = new Date().toDateString();
    orUndefined(() => {
      const askedOn = localStorage.getItem(key);
      if (isFirefox() ? askedOn : askedOn === today) return;
      localStorage.setItem(key, today);
      navigator.storage.persist().catch(() => {});
    });
  },

  /**
   * By a method that neither the service worker nor the browser's cache answers. It asks for this
   * very page, as some hosts refuse the folder that it is in.
   */
  async reachesHost(): Promise<boolean> {
    const answer = await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).catch(
      () => undefined,
    );
    return !!answer && answer.status < 500;
  },

  reload(): void {
    location.reload();
  },
};

export type Device = typeof device;
