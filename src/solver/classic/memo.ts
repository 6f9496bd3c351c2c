import { COLUMNS } from '../../rules/classic.ts';

const ENTRIES = 2 ** 19;
const WORDS = COLUMNS + 1;

/**
 * What the search has proven: "this position leaves at least so many numbers". It takes a fixed
 * 16 MB. A new entry evicts whatever shares its place, and whole keys are compared, so a
 * collision costs time and never gives a wrong answer.
 */
export class Memo {
  private readonly table = new Uint32Array(ENTRIES * WORDS);

  leastLeft(key: Uint32Array): number {
    const start = placeOf(key);
    for (let column = 0; column < COLUMNS; column++) {
      if (this.table[start + column] !== key[column]) return 0;
    }
    return this.table[start + COLUMNS];
  }

  record(key: Uint32Array, leastLeft: number): void {
    const start = placeOf(key);
    this.table.set(key, start);
    this.table[start + COLUMNS] = leastLeft;
  }
}

function placeOf(key: Uint32Array): number {
  let hash = 0;
  for (let column = 0; column < COLUMNS; column++) {
    hash = Math.imul(hash ^ key[column], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash & (ENTRIES - 1)) * WORDS;
}
