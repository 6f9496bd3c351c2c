/** The board's keyframes. The first and last of each name every property, as they are held. */

export const DRAW: Keyframe[] = [{ transform: 'scaleX(0)' }, { transform: 'scaleX(1)' }];

/** Uncovered, as stretching would drag its far hook across the digits. */
export const RETURN: Keyframe[] = [{ clipPath: 'inset(0 100% 0 0)' }, { clipPath: 'inset(0)' }];

export const FADE_IN: Keyframe[] = [{ opacity: 0 }, { opacity: 1 }];

export const FADE_OUT: Keyframe[] = [{ opacity: 1 }, { opacity: 0 }];

export const POP: Keyframe[] = [
  { scale: 1, opacity: 1 },
  { scale: 1.18, opacity: 1, offset: 0.35 },
  { scale: 0.2, opacity: 0 },
];

export const RING: Keyframe[] = [
  { opacity: 0, scale: 1 },
  { opacity: 0.6, scale: 1.2, offset: 0.15, easing: 'ease-out' },
  { opacity: 0, scale: 1.55 },
];

/** Covers a row from the left, and leaves by the right. */
export const SWEEP: Keyframe[] = [
  { transform: 'translateX(0) scaleX(0)', easing: 'ease-in' },
  { transform: 'translateX(0) scaleX(1)', easing: 'ease-out' },
  { transform: 'translateX(100%) scaleX(0)' },
];

export function float(rise: number): Keyframe[] {
  return [
    { opacity: 0, translate: '0 0', easing: 'ease-out' },
    { opacity: 1, offset: 0.12 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, translate: `0 ${-rise}px` },
  ];
}

/** Gathers speed as under gravity, lands, and bounces a little. */
export function fall(from: number, to: number): Keyframe[] {
  const at = (y: number): string => `0 ${y}px`;
  return [
    { translate: at(from), easing: 'cubic-bezier(.4,0,.8,.4)' },
    { translate: at(to), offset: 0.62, easing: 'ease-out' },
    { translate: at(to + Math.sign(from - to) * 3), offset: 0.8, easing: 'ease-in' },
    { translate: at(to) },
  ];
}

/** Comes to its place from so many pixels away. */
export function glide(x: number, y: number): Keyframe[] {
  return [
    { opacity: 0, translate: `${x}px ${y}px`, easing: 'cubic-bezier(.4,0,.2,1)' },
    { opacity: 1, offset: 0.05 },
    { opacity: 1, translate: '0 0' },
  ];
}
