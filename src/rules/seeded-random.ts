import type { Random } from './random.ts';

/**
 * The same seed gives the same numbers on every device: a counter passed through an integer hash.
 * Daily boards depend on it, so it must never change.
 */
export function seededRandom(seed: string): Random {
  let counter = 0;
  for (const character of seed) counter = scramble(counter + character.charCodeAt(0));
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
