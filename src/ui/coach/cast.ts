/** The numbers that a story is about. Each family has a colour, which stays with it as it falls. */
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import type { Move, Shift } from '../../rules/rule-set.ts';
import { follow } from '../../solver/analysis/tracking.ts';

export const LOOKS = ['first', 'second', 'third'] as const;

export type Look = (typeof LOOKS)[number];

/** The cells that have each colour. The numbers of a losing pair are grey. */
export type Cast = Partial<Record<Look | 'played', readonly number[]>>;

/** Colours go to the families in the order that they come in `cast`. */
export function colour({ cells }: Board, cast: readonly number[]): Cast {
  const families = [...new Set(cast.map((cell) => familyOf(cells[cell])))];
  const lookFor = (cell: number): Look =>
    LOOKS[Math.min(families.indexOf(familyOf(cells[cell])), LOOKS.length - 1)];
  return Object.fromEntries(
    LOOKS.map((look) => [look, [...new Set(cast)].filter((cell) => lookFor(cell) === look)]),
  );
}

/** Gives `cell` the spare colour, if there is one, so that its name is shared by no other number. */
export function singleOut(cast: Cast, cell: number): Cast {
  if (cast.third?.length) return cast;
  const others = (look: Look): number[] => (cast[look] ?? []).filter((other) => other !== cell);
  return { ...cast, first: others('first'), second: others('second'), third: [cell] };
}

export function coloured(cast: Cast): number[] {
  return LOOKS.flatMap((look) => cast[look] ?? []);
}

export function lookOf(cast: Cast, cell: number): Look | undefined {
  return LOOKS.find((look) => cast[look]?.includes(cell));
}

/** Its colour, or else whether it is grey. */
export function roleOf(cast: Cast, cell: number): keyof Cast | undefined {
  return lookOf(cast, cell) ?? (cast.played?.includes(cell) ? 'played' : undefined);
}

/** Such as "red 4". A number outside the cast is named as one that is marked like a hint. */
export function nameOf({ cells }: Board, cast: Cast, cell: number): string {
  return t.losses.names[roleOf(cast, cell) ?? 'hint'](cells[cell]);
}

export function castAfter(cast: Cast, move: Move, shifts: readonly Shift[]): Cast {
  return Object.fromEntries(
    Object.entries(cast).map(([look, cells]) => [look, follow(cells, move, shifts)]),
  );
}
