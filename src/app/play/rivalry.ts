import { betterScore, type ChallengeScore, type Rival } from '../../game/challenge.ts';
import { addDays, localDate } from '../../game/dates.ts';
import type { Duel } from '../../game/duel.ts';
import { newSeed } from '../../game/run.ts';
import type { App } from '../app.ts';
import { parseSlot } from '../routing/links.ts';
import {
  dayPlace,
  rivalAt,
  type Place,
  type PuzzlePlace,
  type SeedPlace,
} from '../routing/place.ts';
import type { Play } from './play.ts';

export interface Rivalry {
  readonly mine: ChallengeScore;
  readonly rival: Rival;
}

/**
 * What the player has to show on these boards: this play's result, or else an earlier one's. A day is
 * one game however often it is tried, so there it is the best try.
 */
export function scoreSoFar({ place, sequence, game, context }: Play): ChallengeScore | undefined {
  const own = sequence.challengeScore?.(game, context);
  if (own && place.kind !== 'date') return own;
  return betterScore(own, sequence.recordedScore?.(game, context));
}

/** The same, unless the run is only between two boards. */
export function finalScoreOf(play: Play): ChallengeScore | undefined {
  return play.hasNextBoard ? undefined : scoreSoFar(play);
}

/** Both results of a challenge. A reply carries both, and so reads the same in any browser. */
export function rivalryOf(play: Play): Rivalry | undefined {
  const rival = rivalAt(play.place);
  const mine = rival && (rival.answers ?? finalScoreOf(play));
  return mine && { mine, rival };
}

/** The same, for a challenge that the player can answer. A reply is the end of its exchange. */
export function openRivalryOf(play: Play): Rivalry | undefined {
  return rivalAt(play.place)?.answers ? undefined : rivalryOf(play);
}

/** The friend's score, if a run has passed it. That may be many boards before the run ends. */
export function scorePassedIn({ place, game, score }: Play): ChallengeScore | undefined {
  const rival = rivalAt(place);
  return game.run && rival && !rival.answers && score > rival.score.value ? rival.score : undefined;
}

/** Opens boards of the same mode that the player has not met, for the friend whose reply is open. */
export async function startRematch(app: App): Promise<void> {
  const { friends, progress, random, now } = app.parts;
  const { place } = app.play;
  const friend = rivalAt(place)?.name ?? '';
  await progress.load();
  // The reply may have been opened before, and its rematch begun then.
  const unplayed = friends.unplayedWith(friend, place.mode);
  if (unplayed) return void (await app.goTo(placeOfDuel(unplayed)));
  let fresh: Place = { kind: 'seed', mode: place.mode, seed: newSeed(random) };
  if (place.kind === 'date') {
    let date = localDate(now());
    while (date === place.puzzle || progress.resultAt(dayPlace(place.mode, date)))
      date = addDays(date, -1);
    fresh = dayPlace(place.mode, date);
  }
  if (await app.goTo(fresh)) friends.noteRematch(fresh, friend);
}

/** The link that a waiting challenge came by. */
export function placeOfDuel({ slot, friend, theirs }: Duel): Place {
  const place = parseSlot(slot) as PuzzlePlace | SeedPlace;
  return theirs ? { ...place, rival: { score: theirs, name: friend || undefined } } : place;
}
