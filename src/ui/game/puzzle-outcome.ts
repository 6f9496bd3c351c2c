/** What is said of a Ladder or Survival puzzle once it is solved or missed, and the way on. */
import { html, nothing, type TemplateResult } from 'lit';
import { ratingChangeOf } from '../../app/play/occasions.ts';
import type { Play } from '../../app/play/play.ts';
import { PLACING_PUZZLES } from '../../game/ladder.ts';
import { livesLeft } from '../../game/run.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Notice } from '../coach/scene.ts';
import type { Services } from '../contexts.ts';
import { icon } from '../icons.ts';
import type { Choice } from '../parts/buttons.ts';

type Sources = Pick<Services, 'app' | 'screens' | 'progress' | 'now'>;

function isDecided({ standing }: Play): boolean {
  return ['solved', 'missed', 'over'].includes(standing);
}

/** What the outcome gained or cost. */
function stakes({ app: { play }, progress }: Sources): string {
  const { game, standing } = play;
  if (game.run) {
    if (standing === 'solved') return '';
    return livesLeft(game) > 0
      ? t.puzzleOutcome.livesLeft(livesLeft(game))
      : t.puzzleOutcome.lastLife;
  }
  if (game.isRepeat) return t.ladder.repeat;
  if ((progress.ladder?.played ?? Infinity) <= PLACING_PUZZLES) return t.ladder.placing;
  const { change, newRank } = ratingChangeOf(play, progress) ?? {};
  if (!change) return '';
  return sentences(
    change > 0 ? t.ladder.up(change) : t.ladder.down(-change),
    newRank !== undefined && t.ladder.newRank(t.ladder.ranks[newRank]),
  );
}

/** `advice` is what the coach has to say just now. */
export function puzzleNotice(sources: Sources, advice: Notice | undefined): Notice | undefined {
  const { standing, hasEnding, game, coach } = sources.app.play;
  if (!isDecided(sources.app.play)) return advice;
  const isNews = !!coach.advice && 'isFirstHelp' in coach.advice && coach.advice.isFirstHelp;

  if (advice?.controls) return { ...advice, aside: (isNews && stakes(sources)) || advice.aside };
  if (advice) return { ...advice, text: sentences(advice.text, isNews && stakes(sources)) };
  const words = t.puzzleOutcome;
  if (standing === 'solved')
    return { text: sentences(words.solved, stakes(sources)), tone: 'coach' };
  if (game.outcome === 'won') return { text: words.finished };
  if (hasEnding) return { text: words.lastLife };
  return { text: game.outcome === 'lost' ? t.notices.lost[game.rules.id] : words.missed };
}

/** A rank that has just been reached for the first time, over the cleared board. */
export function promotion({ app: { play }, progress }: Sources): TemplateResult | typeof nothing {
  const rank = ratingChangeOf(play, progress)?.newRank;
  if (!rank) return nothing;
  return html`<p class="promotion" aria-hidden="true">${icon('star')}${t.ladder.ranks[rank]}</p> `;
}

export function puzzleOnward({ app: { play }, screens, now }: Sources): Choice | undefined {
  if (!isDecided(play)) return undefined;
  if (play.hasEnding)
    return {
      label: t.puzzleOutcome.toResult,
      run: () => screens.show({ name: 'ending', lastMoveAt: now() }),
    };
  return { label: t.puzzleOutcome.next, run: () => play.playOn() };
}
