/** Why a board is lost and why a move is good, as data. The wording belongs to the interface. */
import type { Path } from '../rules/paths.ts';
import type { Move } from '../rules/rule-set.ts';

/** How a losing move broke a link: it took one of its numbers, or it let one fall. */
export const IDEAS = ['wrongPartner', 'mindTheFall'] as const;
export type Idea = (typeof IDEAS)[number];

/** A pair that wins, at once or after other moves, and that the losing move made impossible. */
export interface Link {
  readonly idea: Idea;
  /** The other number of the pair, beside the followed one. */
  readonly partner: number;
}

/** One loss, as two futures of one position. Cells are as they were in that position. */
export interface Explanation {
  /** How many of the game's moves came before: the last winnable position, or 0 if none was. */
  readonly index: number;
  /** From there to a dead end: the game's own moves, and then the best try if those stop short. */
  readonly moves: readonly Move[];
  /** Keeps the board winnable, and ends by taking the link if there is one. */
  readonly better?: readonly Move[];
  /** The number to watch. Only where Adds have replaced every number is there none. */
  readonly followed?: number;
  readonly link?: Link;
  /** At the dead end: two pairs, each on the other's path for good. Here `via` may hold numbers. */
  readonly crossing?: readonly Path[];
  /** Set if the board was never winnable because the followed number's family has an odd count. */
  readonly isOdd?: boolean;
}

export type MoveReason =
  /** It is the last pair. */
  | { readonly kind: 'clears' }
  /** Each other legal pair loses. `of` counts them all, and is 1 where there is no choice. */
  | { readonly kind: 'onlyWinner'; readonly of: number }
  /** In the opening: no winning pair lies further left. */
  | { readonly kind: 'packed' }
  /** In the ending: it leaves this many legal pairs, and no winning pair leaves more. */
  | { readonly kind: 'keepsOpen'; readonly pairs: number }
  /** Ten: the number in `cell` has no other partner. */
  | { readonly kind: 'forced'; readonly cell: number }
  /** An Add, without which these families, being odd, cannot be cleared. */
  | { readonly kind: 'oddFamily'; readonly families: readonly number[] }
  /** An Add, as no pair is legal. */
  | { readonly kind: 'noPair' }
  | { readonly kind: 'closesRow' }
  /** Not sure of a win: it begins the line that left the fewest numbers of those tried. */
  | { readonly kind: 'fewestFound'; readonly left: number };
