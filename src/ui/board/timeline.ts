import { afterPaint } from '../../platform/scheduling.ts';

interface Part {
  readonly element: HTMLElement;
  readonly frames: Keyframe[];
  readonly start: number;
  readonly duration: number;
}

/** The properties that a part's opening frame may set. */
const HELD = ['translate', 'transform', 'scale', 'opacity', 'clipPath'] as const;

/** Holds an element still at a frame, and gives a function that lets it go. */
function hold({ style }: HTMLElement, frame: Keyframe): () => void {
  const names = HELD.filter((name) => name in frame);
  for (const name of names) style[name] = String(frame[name]);
  return () => names.forEach((name) => (style[name] = ''));
}

/**
 * A part's frames, padded to last the whole timeline. The page is restyled around each moment that
 * an animation starts or ends, so all of them start and end together.
 */
function spread({ frames, start, duration }: Part, whole: number): Keyframe[] {
  const placed = frames.map((frame, index) => ({
    ...frame,
    offset: (start + (frame.offset ?? index / (frames.length - 1)) * duration) / whole,
  }));
  return [{ ...frames[0], offset: 0 }, ...placed, { ...frames.at(-1), offset: 1 }];
}

/**
 * Animations that play, end and are cancelled together. Starting one is costly, and its first frame
 * shows no movement, so in the tap's own frame each is only held still.
 */
export class Timeline {
  private readonly parts: Part[] = [];
  private running: Animation[] = [];
  private releases: (() => void)[] = [];
  private isCancelled = false;

  add(
    element: Element | null | undefined,
    frames: Keyframe[],
    start: number,
    duration: number,
  ): void {
    if (element instanceof HTMLElement) this.parts.push({ element, frames, start, duration });
  }

  /**
   * Gives whether it played to its end. `addUnseen` adds the parts that start out of sight, which the
   * tap's own frame can do without.
   */
  async play(backwards: boolean, addUnseen?: () => void): Promise<boolean> {
    const { parts } = this;
    this.releases = parts.map(({ element, frames }) =>
      hold(element, frames.at(backwards ? -1 : 0)!),
    );
    await afterPaint();
    if (this.isCancelled) return false;

    this.release();
    addUnseen?.();
    const duration = Math.max(...parts.map((part) => part.start + part.duration));
    const direction = backwards ? 'reverse' : 'normal';
    this.running = parts.map((part) =>
      part.element.animate(spread(part, duration), { duration, direction, fill: 'both' }),
    );
    await Promise.allSettled(this.running.map(({ finished }) => finished));
    return !this.isCancelled;
  }

  cancel(): void {
    this.isCancelled = true;
    this.release();
    for (const animation of this.running) animation.cancel();
  }

  private release(): void {
    for (const release of this.releases.splice(0)) release();
  }
}
