import { carriedFrom, isUnderWay, newGameId, startGame } from '../../game/game.ts';
import type { LessonId } from '../../game/lessons.ts';
import { parseBoard } from '../../rules/notation.ts';
import { Refusal } from '../../rules/refusal.ts';
import type { Parts } from '../app.ts';
import type { Dealer } from '../modes/mode.ts';
import { MODES, sequenceAt } from '../modes/modes.ts';
import type { Context } from '../modes/sequence.ts';
import {
  dayPlace,
  isGivenBoard,
  isPuzzle,
  lessonPlace,
  modePlace,
  ownPlace,
  slotOf,
  type Place,
} from '../routing/place.ts';
import { Play, type SaveRecord } from './play.ts';

/**
 * Finds the game at a place, or deals one. If it cannot, it reports why and gives undefined.
 * `goOn` is called if the mode's boards could not be downloaded, and arrive on another try.
 */
export async function openPlay(
  wanted: Place,
  parts: Parts,
  goOn: () => unknown,
): Promise<Play | undefined> {
  const { saves, faults, now } = parts;
  const { series, loadDealer } = MODES[wanted.mode];
  const place = await withPuzzle(wanted, parts);
  const [save, dealer] = await Promise.all([
    saves.at(place),
    isGivenBoard(place) ? undefined : faults.download(loadDealer, goOn, { place: wanted }),
  ]);
  if (!dealer && !isGivenBoard(place)) return undefined;
  // Years of attempts take a while to read, and a puzzle that is under way can do without them.
  // They are asked for last, as the game would otherwise wait its turn behind them.
  const context = contextAt(place, parts, dealer);
  const loading = sequenceAt(place).load(context);
  if (place.kind !== 'mode' || !save.value) await loading;
  // A board that was begun stays open, even if the clock has since gone back.
  if (isPuzzle(place) && !save.value && !series?.isReleased(now(), place.puzzle)) {
    faults.report({ kind: 'badLink', refusal: new Refusal('linkFutureDate', place.puzzle) });
    return undefined;
  }
  return new Play(context, save, parts);
}

/** A lesson's game lives in memory alone. */
export function openLesson(lesson: LessonId, parts: Parts): Play {
  const record: SaveRecord = { set: (save) => (record.value = save) };
  return new Play(contextAt(lessonPlace(lesson), parts), record, parts);
}

/** A place that gives its own board needs no dealer. */
function contextAt(place: Place, parts: Parts, dealer?: Dealer): Context {
  const { records, progress, saves, profile, random, now } = parts;
  const { rules } = MODES[place.mode];
  const deal: Context['deal'] = ({ run, after } = {}) => {
    if (isGivenBoard(place))
      return startGame(rules, slotOf(place), parseBoard(rules, place.board), {
        spentAdds: place.adds,
      });
    const puzzle = isPuzzle(place) ? place.puzzle : undefined;
    const id = puzzle ? slotOf(place) : newGameId(random);
    const carried = after && carriedFrom(after);
    const { board, ...setting } = dealer!({
      puzzle,
      run: run && {
        seed: run.seed,
        index: after?.rules.add ? (after.stage ?? 1) : (carried?.boards ?? 0),
      },
      progress,
      random,
      pureRandom: profile.settings.pureRandom,
    });
    return startGame(rules, id, board, { ...setting, run, carried });
  };
  return { place, records, progress, saves, random, now, deal };
}

/** In a mode of levels or days, the mode alone means its current one. */
export async function withPuzzle(place: Place, parts: Parts): Promise<Place> {
  const { mode } = place;
  const { series } = MODES[mode];
  if (!series || place.kind !== 'mode') return place;
  const { kind } = series;
  const last = parts.profile.last.puzzles[mode];
  const isBegun = !!last && (await isUnderWayAt({ kind, mode, puzzle: last }, parts));
  return { kind, mode, puzzle: series.current(parts.now(), last, isBegun) };
}

/** Where a launch with no link leads: the mode last played, or a past day or position that is under way. */
export async function placeLeftOff(parts: Parts): Promise<Place> {
  const { mode, puzzles, isPastDay, position } = parts.profile.last;
  const aside = position
    ? ownPlace(position)
    : isPastDay && puzzles[mode] && dayPlace(mode, puzzles[mode]);
  return aside && (await isUnderWayAt(aside, parts)) ? aside : modePlace(mode);
}

async function isUnderWayAt(place: Place, { saves }: Parts): Promise<boolean> {
  const { value } = await saves.at(place);
  return !!value && isUnderWay(value.game);
}
