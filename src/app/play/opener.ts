import { isUnderWay } from '../../game/game.ts';
import type { LessonId } from '../../game/lessons.ts';
import { Refusal } from '../../rules/refusal.ts';
import type { Faults } from '../notices/faults.ts';
import { MODES } from '../modes/modes.ts';
import { NewGames, type DealerHost } from '../new-games.ts';
import {
  dayPlace,
  isGivenBoard,
  isPuzzle,
  lessonPlace,
  modePlace,
  type Place,
} from '../routing/place.ts';
import { Play, type Slot } from './play.ts';
import type { Profile } from '../player/profile.ts';
import type { Progress } from '../player/progress.ts';
import type { Saves } from '../player/saves.ts';

export interface OpenerHost extends DealerHost {
  readonly profile: Profile;
  readonly progress: Progress;
  readonly saves: Saves;
  readonly faults: Faults;
}

/**
 * Finds the game at a place, or deals one. If it cannot, it reports why and gives undefined.
 * `goOn` is called if the mode's boards could not be downloaded, and arrive on another try.
 */
export async function openPlay(
  wanted: Place,
  host: OpenerHost,
  goOn: () => unknown,
): Promise<Play | undefined> {
  const { profile, progress, saves, faults, now } = host;
  const { series, loadDealer } = MODES[wanted.mode];
  const place = await withPuzzle(wanted, host);
  const [save, dealer] = await Promise.all([
    saves.at(place),
    isGivenBoard(place) ? undefined : faults.download(loadDealer, goOn, { place: wanted }),
  ]);
  if (!dealer && !isGivenBoard(place)) return undefined;
  // Years of attempts take a while to read, and a puzzle that is under way can do without them.
  // They are asked for last, as the game would otherwise wait its turn behind them.
  const loading = progress.loadFor(place);
  if (place.kind !== 'mode' || !save.value) await loading;
  // A board that was begun stays open, even if the clock has since gone back.
  if (isPuzzle(place) && !save.value && !series?.isReleased(now(), place.puzzle)) {
    faults.report({ kind: 'badLink', refusal: new Refusal('linkFutureDate', place.puzzle) });
    return undefined;
  }
  return new Play(place, save, new NewGames(place, host, dealer), profile);
}

/** A lesson's game lives in memory alone. */
export function openLesson(lesson: LessonId, host: OpenerHost): Play {
  const place = lessonPlace(lesson);
  const slot: Slot = { set: (save) => (slot.value = save) };
  return new Play(place, slot, new NewGames(place, host), host.profile);
}

/** In a mode of levels or days, the mode alone means its current one. */
export async function withPuzzle(place: Place, host: OpenerHost): Promise<Place> {
  const { mode } = place;
  const { series } = MODES[mode];
  if (!series || place.kind !== 'mode') return place;
  const { kind } = series;
  const last = host.profile.last.puzzles[mode];
  const isBegun = !!last && (await isUnderWayAt({ kind, mode, puzzle: last }, host));
  return { kind, mode, puzzle: series.current(host.now(), last, isBegun) };
}

/** Where a launch with no link leads: the mode last played, or a past day that is under way. */
export async function placeLeftOff(host: OpenerHost): Promise<Place> {
  const { mode, puzzles, isPastDay } = host.profile.last;
  const day = isPastDay && puzzles[mode] && dayPlace(mode, puzzles[mode]);
  return day && (await isUnderWayAt(day, host)) ? day : modePlace(mode);
}

async function isUnderWayAt(place: Place, { saves }: OpenerHost): Promise<boolean> {
  const { value } = await saves.at(place);
  return !!value && isUnderWay(value.game);
}
