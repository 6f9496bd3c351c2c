/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function pickOne<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}
