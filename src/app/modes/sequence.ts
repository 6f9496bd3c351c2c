/**
 * A sequence is one way for boards to follow one another, and the one home of that behaviour. To add
 * one, write a file in `sequences/` that spreads `single` and replaces what differs:
 *
 *     export const endless: Sequence = { ...single, next: (game, { deal }) => deal({ after: game }) };
 *
 * A sequence has no state of its own. What it must remember is on the `Game`, which is saved: `after`
 * hands on the score and the count of boards as `carried`, and a `Run` holds the rest.
 */
import type { ChallengeScore } from '../../game/challenge.ts';
import type { Game, Run } from '../../game/game.ts';
import type { Parts } from '../app.ts';
import type { Findings } from '../play/debrief.ts';
import type { Place } from '../routing/place.ts';

/**
 * `won` and `lost` have an ending. A puzzle that is `solved` or `missed` leads straight to the next,
 * and `over` is the miss that takes a run's last life.
 */
export type Standing = 'playing' | 'won' | 'lost' | 'solved' | 'missed' | 'over';

export function hasEnding(standing: Standing): boolean {
  return standing === 'won' || standing === 'lost' || standing === 'over';
}

/** Picks a sequence's row in the views' tables. */
export type SequenceName =
  'single' | 'linked' | 'levels' | 'days' | 'stages' | 'lives' | 'rated' | 'practice';

/** The place that a sequence is at, and what it may use there. */
export interface Context extends Pick<Parts, 'records' | 'progress' | 'saves' | 'random' | 'now'> {
  readonly place: Place;
  /** A new game from the place's dealer. `after` is the board of the run that it follows. */
  deal(request?: { readonly run?: Run; readonly after?: Game }): Game;
}

export interface Sequence {
  readonly name: SequenceName;
  /** Whether the coach judges each move, and takes a losing one back. */
  readonly isCoached: boolean;
  readonly hasHints: boolean;
  /** Whether a link's `seed=` can name its boards. */
  readonly takesSeed: boolean;

  /** Reads the records that it needs, beyond those that are read at launch. */
  load(context: Context): Promise<unknown>;
  first(context: Context): Game;
  /** The board after one that is won, solved or missed. Without it, none follows. */
  next?(game: Game, context: Context): Game;
  /** What Restart gives. */
  restart(game: Game, context: Context): Game;
  canUndo(game: Game, isRelaxed: boolean): boolean;
  /** `to`, with what it costs to go back there from `from`, by Undo, Restart or the coach. */
  goBack(from: Game, to: Game): Game;
  /** The game, marked if the records show that it has been played to an end before. */
  markIfKnown(game: Game, context: Context): Game;

  standing(game: Game): Standing;
  score(game: Game): number;
  /** Called after every change, and again with `findings`. Being told twice changes nothing. */
  record(game: Game, context: Context, findings?: Findings): void;
  /** What a challenge would carry, once this play has got as far as a result. */
  challengeScore?(game: Game, context: Context): ChallengeScore | undefined;
  /** The best result that the records have on these boards. */
  recordedScore?(game: Game, context: Context): ChallengeScore | undefined;
}
