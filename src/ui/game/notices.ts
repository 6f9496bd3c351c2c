/** Decides the one line shown under the board: whatever matters most just now. */
import { isGivenBoard, modePlace, rivalAt } from '../../app/routing/place.ts';
import { startsAlike, type Game } from '../../game/game.ts';
import { PLACING_PUZZLES } from '../../game/ladder.ts';
import { firstLessonOf } from '../../game/lessons.ts';
import { isRunOver } from '../../game/run.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { hasPair } from '../../rules/moves.ts';
import type { Notice, CoachScene } from '../coach/scene.ts';
import type { Services } from '../contexts.ts';
import type { Choice } from '../parts/buttons.ts';
import { installChoice } from '../parts/install-choice.ts';
import { puzzleNotice } from './puzzle-outcome.ts';
import { nextStep, viewOf } from './sequence-views.ts';
import { copyChallenge } from './share.ts';

export interface NoticeSources extends Pick<
  Services,
  'app' | 'screens' | 'profile' | 'progress' | 'now' | 'installer' | 'updates' | 'device'
> {
  reply?: string;
  readonly scene?: CoachScene;
}

export function currentNotice(sources: NoticeSources): Notice {
  const { play } = sources.app;
  const notice = urgentNotice(sources) ?? quietNotice(sources);
  // Whatever else is being said, as the offer stands until the first move.
  if (notice.actions?.length || !play.displaced) return notice;
  return { ...notice, actions: [{ label: t.notices.bringBack, run: () => play.bringBack() }] };
}

function urgentNotice(sources: NoticeSources): Notice | undefined {
  if (sources.updates.isReloading) return { text: t.notices.updateWaits };
  if (sources.reply) return { text: sources.reply };
  const offer = offerToCopy(sources);
  if (offer) return { text: t.paste.forApp, actions: [offer] };
  return puzzleNotice(sources, sources.scene?.notice) ?? aboutGame(sources) ?? aboutUpdate(sources);
}

/** For a challenge that has opened in Safari on iOS, until it is begun there. */
export function offerToCopy(
  sources: Pick<NoticeSources, 'app' | 'installer' | 'device' | 'reply'>,
): Choice | undefined {
  const { play } = sources.app;
  const isUntouched = play.game.moves.length + play.game.carried.boards === 0 && !play.coach.advice;
  if (!rivalAt(play.place) || !isUntouched || sources.installer.route !== 'shareMenu')
    return undefined;
  const run = async (): Promise<unknown> =>
    (sources.reply = await copyChallenge(play, sources.device));
  return { label: t.paste.copy, run };
}

function ended({ outcome, rules }: Game): string {
  return outcome === 'won' ? t.notices.won : t.notices.lost[rules.id];
}

function aboutDisplaced(game: Game, displaced: Game): string {
  const goesOn = displaced.outcome === 'playing' && !isRunOver(displaced);
  if (game.moves.length + game.carried.boards > 0) return goesOn ? t.notices.displaced : '';
  if (startsAlike(game, displaced)) return t.notices.restarted;
  return goesOn ? t.notices.displaced : t.notices.dealt;
}

function aboutGame(sources: NoticeSources): Notice | undefined {
  const { screens } = sources;
  const { play } = sources.app;
  const { game, displaced, isUnjudged } = play;
  if (isUnjudged) return { text: '' };
  if (game.outcome !== 'playing') {
    // The ending has these buttons itself.
    if (screens.screen) return { text: ended(game) };
    const result = { label: t.notices.showResult, run: () => screens.show({ name: 'ending' }) };
    // Restart has a button of its own.
    const actions = [result, ...[nextStep(sources)].filter(({ id }) => id !== 'restart')];
    return { text: ended(game), tone: 'coach', actions };
  }
  const caveat = viewOf(play).caveat?.(play);
  if (caveat) return { text: caveat };
  if (displaced) return { text: aboutDisplaced(game, displaced) };
  return hasPair(game.rules, game.position.board) ? undefined : { text: t.notices.stuck };
}

function aboutUpdate({ updates: { accept } }: NoticeSources): Notice | undefined {
  return (
    accept && { text: t.notices.updateReady, actions: [{ label: t.notices.update, run: accept }] }
  );
}

function openingAdvice({ app: { play, parts } }: NoticeSources): string {
  const { game, place } = play;
  const isRematch = !rivalAt(place) && parts.friends.areWaitingAt(place);
  if (isRematch) return t.challenge.playFirst;
  return t.modes.tips[isGivenBoard(place) ? game.rules.id : place.mode];
}

/** The mode's tip until the first move. "Ready to play offline" joins it, and does not replace it. */
function quietNotice(sources: NoticeSources): Notice {
  const { profile, progress, screens, app } = sources;
  const { game, place, mode } = app.play;
  const tip = app.tips.current;
  const install = [(tip && installChoice(sources)) ?? []].flat();
  if (tip === 'mayBeErased') return { text: t.notices.mayBeErased, actions: install };
  if (tip === 'ladder') {
    const run = (): unknown => app.goTo(modePlace('ladder'));
    return { text: t.ladder.invitation, actions: [{ label: t.ladder.tryIt, run }] };
  }
  const isOpening = game.moves.length === 0;
  const withheld = game.run && game.rules.add && game.spentAdds;
  if (isOpening && withheld) return { text: t.runs.fewerAdds(game.rules.add.limit - withheld) };
  const text = sentences(
    isOpening && (game.stage ?? 1) === 1 && openingAdvice(sources),
    isOpening &&
      game.rated &&
      (progress.ladder?.played ?? Infinity) < PLACING_PUZZLES &&
      t.ladder.placing,
    tip === 'offline' && t.offline.ready,
  );
  const lesson = firstLessonOf(game.rules.id);
  const isNew =
    isOpening &&
    progress.bestAt(place) === 0 &&
    (place.kind !== 'level' || place.puzzle === '1') &&
    !profile.lessons.includes(lesson);
  if (isNew && mode.offersLesson) {
    const run = (): void => screens.show({ name: 'lesson', lesson });
    return { text, actions: [{ label: t.titles.learn, run }] };
  }
  return { text, actions: tip === 'offline' ? install : [] };
}
