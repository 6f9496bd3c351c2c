import { html, nothing, type TemplateResult } from 'lit';
import type { Rivalry } from '../../../app/play/rivalry.ts';
import type { Friends } from '../../../app/player/friends.ts';
import { compareScores, type ChallengeScore } from '../../../game/challenge.ts';
import { t } from '../../../i18n/locale.ts';
import { isolated, scoreInParts } from '../../game/describe.ts';

function headline({ mine, rival: { score, name, answers } }: Rivalry): string {
  const words = t.challenge;
  const outcome = compareScores(mine, score);
  if (outcome === 'behind' && name) return words.named[answers ? 'won' : 'behind'](isolated(name));
  if (!answers || outcome === 'level') return words.outcomes[outcome];
  return outcome === 'ahead' ? words.youWon : words.friendWon;
}

/** Both results of a challenge side by side, and the tally with that friend. `latest` is the play's own. */
export function rivalry(
  both: Rivalry,
  friends: Pick<Friends, 'tallyWith'>,
  latest = both.mine,
): TemplateResult {
  const { mine, rival } = both;
  const outcome = compareScores(mine, rival.score);
  const you = compareScores(mine, latest) === 'ahead' ? t.challenge.bestTry : t.challenge.you;
  const tally = rival.name && friends.tallyWith(rival.name);
  const side = (name: string, score: ChallengeScore, leads: boolean): TemplateResult => {
    const [result, ...details] = scoreInParts(score);
    return html`<div class=${leads ? 'leads' : ''}>
      <dt><bdi>${name}</bdi></dt>
      <dd>${result} <small>${details.join(' · ')}</small></dd>
    </div>`;
  };
  return html`<section class="rivalry">
    <h3>${headline(both)}</h3>
    <dl class="figures">
      ${side(you, mine, outcome === 'ahead')}${side(rival.name ?? t.challenge.friend, rival.score, outcome === 'behind')}
    </dl>
    ${rival.name && html`<p class="tally">${tally ? t.challenge.against(isolated(rival.name), t.challenge.tally(tally.won, tally.lost)) : nothing}</p>`}
  </section>`;
}
