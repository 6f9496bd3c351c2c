/** What home and Statistics say of each mode. */
import { MODE_IDS, MODES, type ModeId } from '../../../app/modes/modes.ts';
import type { Progress } from '../../../app/player/progress.ts';
import { modePlace, type Place } from '../../../app/routing/place.ts';
import { localDate } from '../../../game/dates.ts';
import type { Game } from '../../../game/game.ts';
import { rankOf } from '../../../game/rating.ts';
import { isInProgress } from '../../../game/save.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import type { Services } from '../../contexts.ts';

export type Sources = Pick<Services, 'app' | 'screens' | 'progress' | 'saves' | 'now'>;

/** Where each mode would open, and the game that is saved there. */
export type Saved = Partial<Record<ModeId, { readonly place: Place; readonly game?: Game }>>;

export async function readSaved({ app, saves }: Sources): Promise<Saved> {
  const read = async (mode: ModeId): Promise<[ModeId, Saved[ModeId]]> => {
    const place = await app.placeFor(modePlace(mode));
    return [mode, { place, game: (await saves.at(place)).value?.game }];
  };
  return Object.fromEntries(await Promise.all(MODE_IDS.map(read)));
}

export function furthestStage(mode: ModeId, progress: Progress): number {
  return (progress.runsIn(mode) ?? []).reduce((most, { reached }) => Math.max(most, reached), 1);
}

/** What the mode is, until there is progress to tell of. */
export function standingOf(
  mode: ModeId,
  { progress, now }: Sources,
  saved: Saved | undefined,
): string {
  if (!progress.results || !saved) return t.loading;
  const { place, game } = saved[mode]!;
  if (place.kind === 'date') {
    if (place.puzzle !== localDate(now())) return t.home.today.yesterday;
    const result = progress.results.at(place);
    if (result?.left === 0) return t.home.today.cleared;
    return result || game?.moves.length || game?.tries?.length
      ? t.home.today.tried
      : t.home.today.waiting;
  }
  // A run of stages is told by the furthest one, whose picture stands over these words.
  const isUnderWay =
    place.kind === 'mode' && game && !game.rated && !game.carried.boards && isInProgress(game);
  return (
    (isUnderWay && !game.stage && t.home.underWay) ||
    achievedIn(mode, progress) ||
    (t.home.blurbs as Record<ModeId, string>)[mode]
  );
}

/** False for a mode in which there is nothing to tell of yet. */
export function achievedIn(mode: ModeId, progress: Progress): string | false {
  const { results, ladder } = progress;
  const { sequence, series } = MODES[mode];
  const best = progress.bestAt(modePlace(mode));
  if (!results || !ladder || best === undefined) return t.loading;
  const won = results.winsIn(mode);
  switch (sequence.name) {
    case 'rated':
      return (
        ladder.played > 0 &&
        `${t.ladder.ranks[rankOf(ladder.rating)]} · ${formatNumber(ladder.rating)}`
      );
    case 'stages':
      return best > 0 && t.home.furthest(furthestStage(mode, progress));
    case 'lives':
      return best > 0 && t.home.best(best);
    case 'levels':
      return won > 0 && t.home.solved(won, series!.count!);
    default:
      return won > 0 && t.ending.wins(won);
  }
}
