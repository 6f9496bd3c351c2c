/** What the home screen says of each mode. */
import { MODE_IDS, MODES, type ModeId } from '../../../app/modes.ts';
import { modePlace, slotOf, type Place, type PuzzlePlace } from '../../../app/place.ts';
import { localDate } from '../../../game/dates.ts';
import type { Game } from '../../../game/game.ts';
import { isInProgress } from '../../../game/save.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import type { Services } from '../../contexts.ts';
import { stateOf, type Standings } from '../puzzles/puzzle-state.ts';
import { begunInWeek } from '../puzzles/week.ts';

type Sources = Pick<Services, 'session' | 'progress' | 'saves' | 'now'>;

/** What only the saves can tell. */
export interface Saved {
  /** Where each mode would open, and the game there in a mode that has just one. */
  readonly modes: Partial<Record<ModeId, { readonly place: Place; readonly game?: Game }>>;
  readonly begun: readonly string[];
}

export async function readSaved({ session, saves, now }: Sources): Promise<Saved> {
  const read = async (mode: ModeId): Promise<[ModeId, Saved['modes'][ModeId]]> => {
    const place = await session.placeFor(modePlace(mode));
    const game = place.kind === 'mode' ? (await saves.at(place)).value?.game : undefined;
    return [mode, { place, game }];
  };
  const [modes, begun] = await Promise.all([
    Promise.all(MODE_IDS.map(read)),
    begunInWeek(localDate(now()), saves),
  ]);
  return { modes: Object.fromEntries(modes), begun };
}

/** What the mode is, until there is progress to tell of. */
export function standingOf(mode: ModeId, sources: Sources, saved: Saved | undefined): string {
  const { progress, session, now } = sources;
  const { results } = progress;
  if (!results || !saved) return t.loading;
  const { place, game } = saved.modes[mode]!;
  if (place.kind === 'date') return dayStanding(place, { results, begun: saved.begun }, now());

  // The game in play has a button of its own.
  if (game && isInProgress(game) && slotOf(place) !== slotOf(session.play.place)) {
    return `${t.home.underWay} · ${t.left(numbersOn(game.position.board).length)}`;
  }
  const won = results.winsIn(mode);
  const levels = MODES[mode].series?.count;
  const best = progress.bestAt(place);
  if (!won || best === undefined) return (t.home.blurbs as Record<ModeId, string>)[mode];
  return levels ? t.home.solved(won, levels) : t.home.wins(won, best);
}

function dayStanding(place: PuzzlePlace, standings: Standings, now: number): string {
  if (place.puzzle !== localDate(now)) return t.home.today.yesterday;
  const state = stateOf(place, standings);
  return t.home.today[state ? (state === 'tried' ? 'tried' : 'cleared') : 'waiting'];
}
