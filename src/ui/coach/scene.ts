import type { Position } from '../../rules/rule-set.ts';
import type { Marks } from '../board/board-view.ts';
import type { Choice } from '../parts/buttons.ts';

/** The words beside a board. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'coach' | 'busy';
  readonly actions?: readonly Choice[];
}

/** What the coach draws on a board. */
export interface Drawing {
  readonly marks?: Marks;
  readonly paths?: unknown;
  /** What is marked, for a screen reader. */
  readonly spoken?: string;
}

/** What the coach shows and says at one moment. */
export interface Scene extends Drawing {
  /** Set if the board shown is not the one in play. */
  readonly position?: Position;
  readonly notice: Notice;
}
