import type { Board, Pair } from '../../rules/board.ts';
import { COLUMNS, ROWS } from '../../rules/classic.ts';
import { familyOf } from '../../rules/families.ts';

/** A slot is `column * STRIDE + height`. The spare slots above each column always read as empty. */
export const STRIDE = 16;
export const SLOTS = COLUMNS * STRIDE;

/** Two slots in one integer, the lower slot in the high byte. */
export type SlotPair = number;

export function lowerSlot(pair: SlotPair): number {
  return pair >> 8;
}

export function higherSlot(pair: SlotPair): number {
  return pair & 0xff;
}

export function columnAt(slot: number): number {
  return slot >> 4;
}

export function heightAt(slot: number): number {
  return slot & (STRIDE - 1);
}

export function toCells(pair: SlotPair): Pair {
  const [first, second] = [lowerSlot(pair), higherSlot(pair)].map(
    (slot) => (ROWS - 1 - heightAt(slot)) * COLUMNS + columnAt(slot),
  );
  return first < second ? [first, second] : [second, first];
}

/** A Classic board as seven stacks of families, changed in place as the search goes. */
export class Stacks {
  readonly families = new Uint8Array(SLOTS);
  readonly heights = new Uint8Array(COLUMNS);
  /** Each column in base 6, which just fits 32 bits. Together they are the position, exactly. */
  readonly key = new Uint32Array(COLUMNS);
  size = 0;

  constructor(board: Board) {
    for (let cell = board.cells.length - 1; cell >= 0; cell--) {
      const column = cell % COLUMNS;
      const family = familyOf(board.cells[cell]);
      if (family) this.insert(column * STRIDE + this.heights[column], family);
    }
  }

  /** Removes a pair and gives its family, which `putBack` needs. */
  take(pair: SlotPair): number {
    const family = this.families[lowerSlot(pair)];
    this.remove(higherSlot(pair));
    this.remove(lowerSlot(pair));
    return family;
  }

  putBack(pair: SlotPair, family: number): void {
    this.insert(lowerSlot(pair), family);
    this.insert(higherSlot(pair), family);
  }

  /** The legal pairs. One that two paths join may come twice. */
  pairs(): SlotPair[] {
    const { families, heights } = this;
    const pairs: SlotPair[] = [];
    for (let column = 0; column < COLUMNS; column++) {
      for (let height = 0; height < heights[column]; height++) {
        const slot = column * STRIDE + height;
        if (families[slot + 1] === families[slot]) pairs.push((slot << 8) | (slot + 1));
        for (let slope = -1; slope <= 1; slope++) {
          const seen = this.firstToTheRight(column, height, slope);
          if (seen >= 0 && families[seen] === families[slot]) pairs.push((slot << 8) | seen);
          const endsRow = slope === 0 && seen < 0;
          if (endsRow && height > 0) {
            const wrapped = this.firstToTheRight(-1, height - 1, 0);
            if (families[wrapped] === families[slot]) pairs.push((wrapped << 8) | slot);
          }
        }
      }
    }
    return pairs;
  }

  /** The first filled slot along a row or diagonal, or -1. */
  private firstToTheRight(column: number, height: number, slope: number): number {
    for (let c = column + 1, h = height + slope; c < COLUMNS && h >= 0; c++, h += slope) {
      if (h < this.heights[c]) return c * STRIDE + h;
    }
    return -1;
  }

  private remove(slot: number): void {
    const { families } = this;
    for (let above = slot; families[above]; above++) families[above] = families[above + 1];
    this.resize(columnAt(slot), -1);
  }

  private insert(slot: number, family: number): void {
    const { families } = this;
    const column = columnAt(slot);
    const top = column * STRIDE + this.heights[column];
    for (let above = top; above > slot; above--) families[above] = families[above - 1];
    families[slot] = family;
    this.resize(column, 1);
  }

  private resize(column: number, change: number): void {
    this.size += change;
    this.heights[column] += change;
    let code = 0;
    for (let slot = column * STRIDE; this.families[slot]; slot++) {
      code = (Math.imul(code, 6) + this.families[slot]) | 0;
    }
    this.key[column] = code;
  }
}
