import { html, nothing, type TemplateResult } from 'lit';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import { localDate } from '../../../game/dates.ts';
import type { RunResult } from '../../../game/run.ts';
import { formatDate, formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';

function row(run: RunResult): TemplateResult {
  const hasStages = MODES[run.mode as ModeId].sequence.name === 'stages';
  const details = [hasStages && t.places.stage(run.reached), run.helped && t.withHelp];
  return html`<li>
    <b>${formatNumber(run.score)}</b> <span>${details.filter(Boolean).join(' · ')}</span>
    <time>${formatDate(localDate(run.at), 'short')}</time>
  </li>`;
}

/** `runs` come best first. */
export function topFive(runs: readonly RunResult[]): TemplateResult | typeof nothing {
  if (runs.length === 0) return nothing;
  return html`<section class="top-five">
    <h3>${t.runs.topFive}</h3>
    <ol>
      ${runs.slice(0, 5).map(row)}
    </ol>
  </section>`;
}
