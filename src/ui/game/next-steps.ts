import { rivalryOf } from '../../app/feats.ts';
import { MODES } from '../../app/modes/modes.ts';
import { modePlace, ownPlace } from '../../app/routing/place.ts';
import { dueAmong } from '../../app/records/own-puzzles.ts';
import { missesIn } from '../../game/run.ts';
import { t } from '../../i18n/locale.ts';
import type { Services } from '../contexts.ts';
import type { Choice } from '../parts/buttons.ts';
import { shareGame } from './share.ts';

type Sources = Pick<Services, 'session' | 'screens' | 'progress' | 'now'>;

/** From a board that is always the same, it leads to the player's own game, and says so. */
export function newGame({ session }: Sources): Choice {
  const { play } = session;
  const choice = { id: 'newGame', label: t.ending.newGame };
  if (play.place.kind === 'mode') return { ...choice, run: () => play.playOn() };
  const mode = play.place.kind === 'seed' ? play.place.mode : play.game.rules.id;
  const detail = t.ending.inMode(t.modes.names[mode]);
  return { ...choice, detail, run: () => session.goToAfresh(modePlace(mode)) };
}

/** Rules whose own mode is a series of levels have no fresh deal to offer. */
export function hasNewGames({ session }: Sources): boolean {
  return !MODES[session.play.game.rules.id].series;
}

export function restart({ session }: Sources): Choice {
  return { id: 'restart', label: t.restart, icon: 'restart', run: () => session.play.restart() };
}

/** Whatever the player still needs to be told is left in `shareReply`. */
export function share(
  sources: Sources & Pick<Services, 'device'> & { shareReply?: string },
): Choice {
  const { play } = sources.session;
  const run = async (): Promise<void> => void (sources.shareReply = await shareGame(play, sources));
  const detail = rivalryOf(play, sources.progress) && t.challenge.sendBack;
  return { id: 'share', label: t.share, detail, icon: 'share', run };
}

/** They are among the player's own positions, each of which leads on to the next. */
export function goOverMisses({ session }: Sources): Choice | undefined {
  const [first] = missesIn(session.play.game);
  return first
    ? { label: t.runs.misses, icon: 'review', run: () => session.goToAfresh(ownPlace(first)) }
    : undefined;
}

/** The likeliest thing to want once a game has ended. */
export function nextStep(sources: Sources): Choice {
  const { session, now } = sources;
  const { play } = session;
  const { place, mode } = play;
  if (play.hasNextBoard) {
    const { stage } = play.game;
    const detail = stage
      ? `${t.places.stage(stage + 1)} · ${t.places.worth(stage + 1)}`
      : undefined;
    return { id: 'next', label: t.ending.nextBoard, detail, run: () => play.playOn() };
  }
  const isWon = play.game.outcome === 'won';
  switch (place.kind) {
    case 'own':
      return isWon ? nextPosition(sources, place.board) : restart(sources);
    case 'level':
    case 'date': {
      if (!isWon) return restart(sources);
      const puzzle = mode.series!.next(now(), place.puzzle);
      if (!puzzle) return browse(sources);
      const run = (): unknown => session.goToAfresh({ kind: place.kind, mode: place.mode, puzzle });
      return { id: 'next', label: t.ending.next[place.kind], run };
    }
    default:
      return isWon || hasNewGames(sources) ? newGame(sources) : restart(sources);
  }
}

function browse({ session: { play }, screens }: Sources): Choice {
  const run = (): void => screens.show({ name: 'puzzles', mode: play.place.mode });
  return { id: 'next', label: t.titles[play.mode.series!.kind], run };
}

/** The next that is due after this one, so that positions missed together come together. */
function nextPosition(sources: Sources, board: string): Choice {
  const all = sources.progress.ownPuzzles ?? [];
  const later = all.slice(all.findIndex((each) => each.board === board) + 1);
  const next = [...dueAmong(later), ...dueAmong(all)].find((each) => each.board !== board);
  if (!next) return browse(sources);
  const run = (): unknown => sources.session.goToAfresh(ownPlace(next.board));
  return { id: 'next', label: t.ending.nextPosition, run };
}
