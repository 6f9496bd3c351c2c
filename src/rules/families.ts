import { numbersOn, type Board } from './board.ts';

/** Digits that match each other, each named by its lowest: 1/9, 2/8, 3/7, 4/6 and 5. */
export const FAMILIES = [1, 2, 3, 4, 5];

/** An empty cell has family 0. */
export function familyOf(value: number): number {
  return Math.min(value, 10 - value);
}

export function equalOrTen(first: number, second: number): boolean {
  return familyOf(first) === familyOf(second);
}

/** A match takes two of one family, so matches alone never clear a family with an odd count. */
export function oddFamilies(board: Board): number[] {
  const odd = numbersOn(board).reduce((bits, value) => bits ^ (1 << familyOf(value)), 0);
  return FAMILIES.filter((family) => odd & (1 << family));
}
