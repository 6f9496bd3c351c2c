/** What an ending says of a stage, and of a whole run. */
import { html, nothing, type TemplateResult } from 'lit';
import { standingRun } from '../../../app/feats.ts';
import { occasionOf } from '../../../app/play/occasions.ts';
import { lastStep, type Game } from '../../../game/game.ts';
import { resultOfRun } from '../../../game/run.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import type { Services } from '../../contexts.ts';
import { icon } from '../../icons.ts';
import { topFive } from '../../parts/top-five.ts';
import './count-up.ts';

export function stageBonus(game: Game): TemplateResult | typeof nothing {
  const earned = game.stage && lastStep(game)?.earned;
  if (!earned) return nothing;
  const unused = game.rules.add!.limit - game.position.adds;
  const line = (name: string, points: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd dir="ltr"><nm-count-up .points=${points}></nm-count-up></dd>
    </div>`;
  return html`<dl class="bonus">
    ${line(t.runs.boardBonus, earned.board)}${unused > 0 ? line(t.runs.addsBonus(unused), earned.adds) : nothing}
  </dl>`;
}

export function runHeadline({
  session: { play },
  progress,
}: Pick<Services, 'session' | 'progress'>): TemplateResult {
  const [result, standing] = [
    resultOfRun(play.place.mode, play.game, 0),
    standingRun(play, progress),
  ];
  // A review after the end is no help to the run.
  const { score, reached, helped } = standing?.score === result.score ? standing : result;
  const parts = play.game.stage
    ? [t.places.stage(reached), formatNumber(score)]
    : [t.runs.solved(score)];
  return html`<p class="headline">
    <b>${parts.join(' · ')}</b> ${helped ? html`<small>${t.withHelp}</small>` : nothing}
    ${occasionOf(play, progress) === 'best' ? html`<span class="ribbon">${icon('star')}${t.runs.newBest}</span>` : nothing}
  </p>`;
}

export function runRanking({
  session: { play },
  progress,
}: Pick<Services, 'session' | 'progress'>): unknown {
  const { mode } = play.place;
  return topFive(progress.runsIn(mode) ?? [], resultOfRun(mode, play.game, 0).id);
}
