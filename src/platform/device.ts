export type ShareOutcome = 'shared' | 'copied' | 'unavailable';

/** Small things that the device may or may not be able to do. */
export const device = {
  /** Desktop browsers have `vibrate` too, with nothing behind it. */
  hasHaptics: 'vibrate' in navigator && navigator.maxTouchPoints > 0,

  vibrate(pattern: number[]): void {
    if (this.hasHaptics) navigator.vibrate(pattern);
  },

  /** A whole link to a fragment, without any tracking query that this page came with. */
  linkTo(fragment: string): string {
    return location.origin + location.pathname + fragment;
  },

  /** Through the system's share sheet, or else the clipboard. */
  async share(text: string, url: string): Promise<ShareOutcome> {
    try {
      await navigator.share({ text, url });
      return 'shared';
    } catch (error) {
      // Closing the sheet is an answer, not a failure.
      if ((error as Error).name === 'AbortError') return 'shared';
    }
    try {
      await navigator.clipboard.writeText(`${text}\n${url}`);
      return 'copied';
    } catch {
      return 'unavailable';
    }
  },

  download(name: string, json: string): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
    link.download = name;
    link.click();
    // Safari asks before it reads the file, so the address must outlive the question.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /** Asks the browser not to clear our storage when space runs low or the player stays away. */
  keepStorage(): void {
    navigator.storage?.persist?.().catch(() => {});
  },
};

export type Device = typeof device;
