/** The player's own result at a place, as it is shown, shared and compared with a friend's. */
import type { ChallengeScore } from '../game/challenge.ts';
import { setsRecords } from '../game/help.ts';
import { isFinalFor, resultOfRun, type RunResult } from '../game/run.ts';
import { dayOf } from './day.ts';
import { rivalAt } from './routing/place.ts';
import type { Play } from './play/play.ts';
import type { Progress } from './player/progress.ts';

type Known = Pick<Progress, 'runAt' | 'firstClearAt'>;

/** What counts of the run in play: its record, once play can no longer change that. */
export function standingRun(
  { place, game, hasEnding }: Play,
  progress: Known,
): RunResult | undefined {
  if (!game.run) return undefined;
  const record = progress.runAt(place.mode, game.run.seed);
  if (!setsRecords(game) || isFinalFor(game.run, record)) return record;
  return hasEnding ? resultOfRun(place.mode, game, game.run.began) : undefined;
}

/** Undefined until there is a result to tell of. */
export function featOf(play: Play, progress: Known): ChallengeScore | undefined {
  const { place, mode, hasEnding } = play;
  if (place.kind !== 'date') {
    const run = standingRun(play, progress);
    return run && { value: run.score, helped: run.helped };
  }
  const { left, tries, score, assisted: helped } = dayOf(play, progress);
  if (left > 0 && !hasEnding) return undefined;
  if (mode.contest?.by === 'score') return { value: score, helped };
  return { value: left, tries: tries.length + 1, helped };
}

export interface Rivalry {
  readonly mine: ChallengeScore;
  readonly theirs: ChallengeScore;
}

/** Both results of a challenge, once the player's own will go no further. */
export function rivalryOf(play: Play, progress: Known): Rivalry | undefined {
  const [mine, theirs] = [featOf(play, progress), rivalAt(play.place)];
  const goesOn = !!play.game.run && setsRecords(play.game) && play.hasNextBoard;
  return mine && theirs && !goesOn ? { mine, theirs } : undefined;
}
