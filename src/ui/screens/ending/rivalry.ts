import { html, type TemplateResult } from 'lit';
import type { Rivalry } from '../../../app/play/rivalry.ts';
import { compareScores, type ChallengeScore } from '../../../game/challenge.ts';
import { t } from '../../../i18n/locale.ts';
import { describeScore } from '../../game/describe.ts';

/** Both results of a challenge, side by side. */
export function rivalry({ mine, theirs }: Rivalry): TemplateResult {
  const outcome = compareScores(mine, theirs);
  const side = (name: string, score: ChallengeScore, leads: boolean): TemplateResult =>
    html`<div class=${leads ? 'leads' : ''}>
      <dt>${name}</dt>
      <dd>
        ${describeScore({ ...score, helped: false })}
        <small>${score.helped ? t.withHelp : ''}</small>
      </dd>
    </div>`;
  return html`<section class="rivalry">
    <h3>${t.challenge.outcomes[outcome]}</h3>
    <dl class="figures">
      ${side(t.challenge.you, mine, outcome === 'ahead')}${side(t.challenge.friend, theirs, outcome === 'behind')}
    </dl>
  </section>`;
}
