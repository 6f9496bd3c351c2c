/** What is said of a Ladder or Survival puzzle once it is solved or missed, and the way on. */
import { html, nothing, type TemplateResult } from 'lit';
import { ratingChangeOf } from '../../app/play/occasions.ts';
import { livesLeft } from '../../game/run.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Notice } from '../coach/scene.ts';
import type { Services } from '../contexts.ts';
import { icon } from '../icons.ts';
import type { Choice } from '../parts/buttons.ts';
import { confetti } from '../parts/confetti.ts';

type Sources = Pick<Services, 'session' | 'screens' | 'progress' | 'now'>;

/** What the outcome gained or cost. */
function stakes({ session: { play }, progress }: Sources): string {
  const { game, trialOutcome } = play;
  if (game.run) {
    if (trialOutcome === 'solved') return '';
    return livesLeft(game) > 0 ? t.trials.livesLeft(livesLeft(game)) : t.trials.lastLife;
  }
  const { change, newRank } = ratingChangeOf(play, progress) ?? {};
  if (!change) return '';
  return sentences(
    change > 0 ? t.ladder.up(change) : t.ladder.down(-change),
    newRank !== undefined && t.ladder.newRank(t.ladder.ranks[newRank]),
  );
}

/** `advice` is what the coach has to say just now. Of a story, only the first page has the stakes. */
export function trialNotice(sources: Sources, advice: Notice | undefined): Notice | undefined {
  const { trialOutcome, isNewlyHelped, hasEnding, game } = sources.session.play;
  if (!trialOutcome) return advice;
  if (advice?.steps?.back) return advice;
  if (advice) return { ...advice, text: sentences(advice.text, isNewlyHelped && stakes(sources)) };
  const words = t.trials;
  if (trialOutcome === 'solved')
    return { text: sentences(words.solved, stakes(sources)), tone: 'coach' };
  if (game.outcome === 'won') return { text: words.finished };
  if (hasEnding) return { text: words.lastLife };
  return { text: game.outcome === 'lost' ? t.notices.lost[game.rules.id] : words.missed };
}

/** A rank that has just been reached for the first time, over the cleared board. */
export function promotion({
  session: { play },
  progress,
}: Sources): TemplateResult | typeof nothing {
  const rank = ratingChangeOf(play, progress)?.newRank;
  if (!rank) return nothing;
  return html`<p class="promotion ribbon" aria-hidden="true">
      ${icon('star')}${t.ladder.ranks[rank]}
    </p>
    ${confetti(play.game.id)}`;
}

export function trialOnward({ session: { play }, screens, now }: Sources): Choice | undefined {
  if (!play.trialOutcome) return undefined;
  if (play.hasEnding)
    return {
      label: t.trials.toResult,
      run: () => screens.show({ name: 'ending', lastMoveAt: now() }),
    };
  return { label: t.trials.next, run: () => play.playOn() };
}
