import type { Position } from '../../rules/rule-set.ts';
import type { Marks } from '../board/board-view.ts';
import type { Choice } from '../parts/buttons.ts';

/** The ways through a story from the page that is open. */
export interface Steps {
  readonly back?: () => void;
  readonly onward?: Choice;
  /** Passes over the rest of a run of moves. */
  readonly skip?: () => void;
}

/** The words beside a board. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'coach' | 'busy';
  readonly actions?: readonly Choice[];
  readonly steps?: Steps;
}

/** What the coach draws on a board. */
export interface Drawing {
  readonly marks?: Marks;
  readonly paths?: unknown;
  /** What is marked, for a screen reader. */
  readonly spoken?: string;
}

export interface Explanation extends Drawing {
  readonly text: string;
}

/** What the coach shows and says at one moment. */
export interface Scene extends Drawing {
  /** Set if the board shown is not the one in play. */
  readonly position?: Position;
  /** Set if the picture has a frame of its own. */
  readonly hiddenRows?: number;
  readonly notice: Notice;
}
