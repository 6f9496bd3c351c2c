/** What the home screen says of each mode. */
import { MODE_IDS, MODES, type ModeId } from '../../../app/modes/modes.ts';
import { modePlace, slotOf, type Place, type PuzzlePlace } from '../../../app/routing/place.ts';
import type { Results } from '../../../app/player/results.ts';
import { localDate } from '../../../game/dates.ts';
import type { Game } from '../../../game/game.ts';
import { rankOf } from '../../../game/rating.ts';
import { isInProgress } from '../../../game/save.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import type { Services } from '../../contexts.ts';
import { stateOf, type Standings } from '../puzzles/puzzle-state.ts';
import { begunInWeek } from '../puzzles/week.ts';

type Sources = Pick<Services, 'app' | 'progress' | 'saves' | 'now'>;

/** What only the saves can tell. */
export interface Saved {
  /** Where each mode would open, and the game there in a mode that has just one. */
  readonly modes: Partial<Record<ModeId, { readonly place: Place; readonly game?: Game }>>;
  readonly begun: readonly string[];
}

export async function readSaved({ app, saves, now }: Sources): Promise<Saved> {
  const read = async (mode: ModeId): Promise<[ModeId, Saved['modes'][ModeId]]> => {
    const place = await app.placeFor(modePlace(mode));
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
  const { progress, app, now } = sources;
  const { results } = progress;
  if (!results || !saved) return t.loading;
  const { place, game } = saved.modes[mode]!;
  if (place.kind === 'date') return dayStanding(place, { results, begun: saved.begun }, now());

  // The game in play has a button of its own.
  if (game && !game.rated && isInProgress(game) && slotOf(place) !== slotOf(app.play.place)) {
    return `${t.home.underWay} · ${describeReach(game)}`;
  }
  return achievedIn(place, results, progress) || (t.home.blurbs as Record<ModeId, string>)[mode];
}

function describeReach({ run, stage, carried, position }: Game): string {
  if (!run) return t.left(numbersOn(position.board).length);
  return stage ? t.places.stage(stage) : t.places.puzzle(carried.boards + 1);
}

function achievedIn(place: Place, results: Results, progress: Sources['progress']): string | false {
  const { sequence, series } = MODES[place.mode];
  if (sequence.name === 'rated') {
    if (!progress.ladder) return t.loading;
    const { played, rating } = progress.ladder;
    return played > 0 && `${t.ladder.ranks[rankOf(rating)]} · ${formatNumber(rating)}`;
  }
  const [won, best] = [results.winsIn(place.mode), progress.bestAt(place)];
  if (series?.count) return won > 0 && t.home.solved(won, series.count);
  if (best === undefined) return t.loading;
  return sequence.takesSeed ? best > 0 && t.home.best(best) : won > 0 && t.home.wins(won, best);
}

function dayStanding(place: PuzzlePlace, standings: Standings, now: number): string {
  if (place.puzzle !== localDate(now)) return t.home.today.yesterday;
  const state = stateOf(place, standings);
  return t.home.today[state ? (state === 'tried' ? 'tried' : 'cleared') : 'waiting'];
}
