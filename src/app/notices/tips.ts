import type { Preferences } from '../player/profile.ts';

/** Each is said once in the life of an installation. The value is the setting that remembers so. */
const TOLD = {
  offline: 'toldOffline',
  mayBeErased: 'toldMayBeErased',
  ladder: 'toldLadder',
} as const;

export type Tip = keyof typeof TOLD;

/** Things worth saying once, each held until it would be seen. */
export class Tips {
  /** Said until the game changes. */
  current?: Tip;
  private readonly offered = new Set<Tip>();

  constructor(
    private readonly preferences: Preferences,
    private readonly wouldBeSeen: () => boolean,
  ) {}

  /** Call it once the tip is true. */
  offer(tip: Tip): void {
    this.offered.add(tip);
    this.consider();
  }

  /** For a tip that is no longer true. */
  withdraw(tip: Tip): void {
    this.offered.delete(tip);
  }

  /** Call it when the screen may have become quiet. */
  consider(): void {
    const { preferences } = this;
    const due = [...this.offered].find((tip) => !preferences.settings[TOLD[tip]]);
    if (!due || this.current || !preferences.settings.welcomed || !this.wouldBeSeen()) return;
    this.current = due;
    preferences.change({ [TOLD[due]]: true });
  }

  clear(): void {
    this.current = undefined;
  }
}
