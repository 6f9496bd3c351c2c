import type { ChallengeScore } from '../../game/challenge.ts';
import { rivalAt } from '../routing/place.ts';
import type { Play } from './play.ts';

export interface Rivalry {
  readonly mine: ChallengeScore;
  readonly theirs: ChallengeScore;
}

/** Both results of a challenge: that of this play once it will go no further, or else an earlier one. */
export function rivalryOf({
  sequence,
  game,
  context,
  place,
  hasNextBoard,
}: Play): Rivalry | undefined {
  const theirs = rivalAt(place);
  if (!theirs || hasNextBoard) return undefined;
  const mine = sequence.challengeScore?.(game, context) ?? sequence.recordedScore?.(game, context);
  return mine && { mine, theirs };
}
