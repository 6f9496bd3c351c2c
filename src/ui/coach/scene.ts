import type { Position } from '../../rules/rule-set.ts';
import type { Marks } from '../board/board-view.ts';
import type { Choice } from '../parts/buttons.ts';

/** The words beside a board. */
export interface Notice {
  /** A few words over the text. */
  readonly title?: string;
  readonly text: string;
  /** A lesser line, after the text. */
  readonly aside?: string;
  readonly tone?: 'coach' | 'busy';
  readonly actions?: readonly Choice[];
  /** What steps through the coach's picture. */
  readonly controls?: unknown;
}

/** What the coach draws on a board. */
export interface Drawing {
  readonly marks?: Marks;
  readonly paths?: unknown;
  /** What is marked, for a screen reader. */
  readonly spoken?: string;
}

/** What the coach shows and says at one moment. */
export interface CoachScene extends Drawing {
  /** Set if the board shown is not the one in play. */
  readonly position?: Position;
  readonly notice: Notice;
  /** After a miss, these take the place of the usual buttons. */
  readonly choices?: {
    readonly otherView: Choice;
    readonly tryAgain: Choice;
    readonly isBetter: boolean;
  };
}
