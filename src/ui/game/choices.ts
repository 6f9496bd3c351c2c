/** The things that a player can choose to do once a game has ended. */
import { MODES } from '../../app/modes/modes.ts';
import { startDrill } from '../../app/play/drill.ts';
import { openRivalryOf } from '../../app/play/rivalry.ts';
import { dueAmong } from '../../app/records/own-puzzles.ts';
import { modePlace, ownPlace, type BoardPlace, type PuzzlePlace } from '../../app/routing/place.ts';
import { missesIn } from '../../game/run.ts';
import { t } from '../../i18n/locale.ts';
import type { Idea } from '../../solver/reasons.ts';
import type { Services } from '../contexts.ts';
import type { Choice } from '../parts/buttons.ts';
import { shareGame } from './share.ts';

export type Sources = Pick<Services, 'app' | 'screens' | 'progress' | 'now'>;

/** From a board that is always the same, it leads to the player's own game, and says so. */
export function newGame({ app }: Sources): Choice {
  const { play } = app;
  const choice = { id: 'newGame', label: t.ending.newGame };
  if (play.place.kind === 'mode') return { ...choice, run: () => play.playOn() };
  const mode = play.place.kind === 'seed' ? play.place.mode : play.game.rules.id;
  const detail = t.ending.inMode(t.modes.names[mode]);
  return { ...choice, detail, run: () => app.goToAfresh(modePlace(mode)) };
}

/** Rules whose own mode is a series of levels have no fresh deal to offer. */
export function hasNewGames({ app }: Sources): boolean {
  return !MODES[app.play.game.rules.id].series;
}

export function restart({ app }: Sources): Choice {
  return { id: 'restart', label: t.restart, icon: 'restart', run: () => app.play.restart() };
}

/** Whatever the player still needs to be told is left in `shareReply`. */
export function share(
  sources: Sources & Pick<Services, 'device'> & { shareReply?: string },
): Choice {
  const { play } = sources.app;
  const run = async (): Promise<void> => void (sources.shareReply = await shareGame(sources));
  const detail = openRivalryOf(play) && t.challenge.sendBack;
  return { id: 'share', label: t.share, detail, icon: 'share', run };
}

/** They are among the player's own positions, each of which leads on to the next. */
export function goOverMisses({ app }: Sources): Choice | undefined {
  const [first] = missesIn(app.play.game);
  return first
    ? { label: t.runs.misses, icon: 'review', run: () => app.goToAfresh(ownPlace(first)) }
    : undefined;
}

/** The positions all have Classic's rules. */
export function moreLikeThis({ app }: Pick<Sources, 'app'>, idea: Idea): Choice {
  return { label: t.ideas.more, run: () => startDrill(app, idea) };
}

export function nextInSeries(sources: Sources): Choice {
  const { app, now } = sources;
  const { series } = app.play.mode;
  const { kind, mode, puzzle: current } = app.play.place as PuzzlePlace;
  const puzzle = series!.next(now(), current);
  if (!puzzle) return browse(sources);
  return {
    id: 'next',
    label: t.ending.next[kind],
    run: () => app.goToAfresh({ kind, mode, puzzle }),
  };
}

function browse({ app: { play }, screens }: Sources): Choice {
  const run = (): void => screens.show({ name: 'puzzles', mode: play.place.mode });
  return { id: 'next', label: t.titles[play.mode.series!.kind], run };
}

/** The next that is due after this one, so that positions missed together come together. */
export function nextPosition(sources: Sources): Choice {
  const { board, drill } = sources.app.play.place as BoardPlace;
  const following = drill?.boards[drill.boards.indexOf(board) + 1];
  if (drill && !following) return newGame(sources);
  const all = sources.progress.ownPuzzles ?? [];
  const later = all.slice(all.findIndex((each) => each.board === board) + 1);
  const next =
    following ?? [...dueAmong(later), ...dueAmong(all)].find((each) => each.board !== board)?.board;
  if (!next) return browse(sources);
  const run = (): unknown => sources.app.goToAfresh(ownPlace(next, drill));
  return { id: 'next', label: t.ending.nextPosition, run };
}
