/** Why a board is lost and why a move is good, as data. The wording belongs to the interface. */
import type { Pair } from '../rules/board.ts';
import type { Path } from '../rules/paths.ts';

/** Two numbers of one family, and a line that would join them if it were clear. */
export interface Block {
  /** Here `via` is every cell crossed, empty or not. */
  readonly path: Path;
  /** A number of another family that stands on it. */
  readonly blocker: number;
}

/** Trouble that can be seen on the board as it stands. */
export interface Jam {
  /** If so, `cells` are two pairs, each on the other's path for good. If not, no pair is legal. */
  readonly isCrossed: boolean;
  /** The numbers to look at: none, where many are left and no few are at fault. */
  readonly cells: readonly number[];
  readonly blocks: readonly Block[];
}

/** Play from a lost board, until no pair is left. Pairs that are crossed already need none. */
export interface Continuation {
  readonly moves: readonly Pair[];
  /** Whether the moves are proven to begin a line that leaves the fewest numbers. */
  readonly isBest: boolean;
  /** On the board after the moves. */
  readonly jam: Jam;
}

export type KnotShape =
  /** Two pairs, and neither can ever go first. */
  | { readonly shape: 'twoPairs' }
  /** The number in `cell` can never be removed. `partners` is the rest of its family. */
  | { readonly shape: 'cutOff'; readonly cell: number; readonly partners: readonly number[] }
  /** Only what holds of every knot: any order of play leaves some of these numbers. */
  | { readonly shape: 'tangled' };

/** Families that could not be cleared even if any other number could be lifted off at will. */
export type Knot = KnotShape & {
  readonly families: readonly number[];
  /** Every number of those families. */
  readonly cells: readonly number[];
};

export type Loss =
  | (Knot & { readonly kind: 'knot'; readonly attempt: Continuation })
  /** Classic, with no knot of under four families. */
  | { readonly kind: 'deadEnd'; readonly attempt: Continuation }
  | { readonly kind: 'oddFamily'; readonly family: number; readonly cells: readonly number[] }
  /** Ten: `cells` can pair only with `partners`, who are one too few. */
  | {
      readonly kind: 'stranded';
      readonly cells: readonly number[];
      readonly partners: readonly number[];
    }
  /** Proven lost, with no short reason. */
  | { readonly kind: 'exhausted' };

/** A pair on a winning line that a losing pair gave up. Cells are as before the losing pair. */
export interface Chance {
  /** How many moves of the line come before it. */
  readonly at: number;
  /** The number of the losing pair that it needs. */
  readonly own: number;
  /** The number that pairs with `own`, or else stands on it. */
  readonly user: number;
  /** What `user` pairs with. */
  readonly partner: number;
  /** Those of the two that get stuck after the losing pair. */
  readonly frees: readonly number[];
  /** The numbers that stand in the way in the jam, where the chance undoes that jam. */
  readonly blockers: readonly number[];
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
