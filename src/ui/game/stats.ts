/** The figures over the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { ratingChangeOf } from '../../app/play/occasions.ts';
import type { Play } from '../../app/play/play.ts';
import { scorePassedIn } from '../../app/play/rivalry.ts';
import type { Progress } from '../../app/player/progress.ts';
import { rivalAt } from '../../app/routing/place.ts';
import type { Game } from '../../game/game.ts';
import { livesLeft } from '../../game/run.ts';
import { t } from '../../i18n/locale.ts';
import { digitsOn } from '../../rules/board.ts';
import { formatFigure } from '../parts/figures.ts';
import { describeScore } from './describe.ts';
import { viewOf, type Figure } from './sequence-views.ts';
import './stats.css';

const FIGURES: Record<Figure, (play: Play, progress: Progress) => number | undefined> = {
  score: ({ score }) => score,
  moves: ({ game }) => game.position.pairs,
  best: ({ place }, progress) => progress.bestAt(place),
  lives: ({ game }) => livesLeft(game),
  rating: (_, { ladder }) => ladder?.rating,
  solved: (_, { ladder }) => ladder?.solved,
};

/** Each figure with its name: by default, those of the mode. */
export function figuresOf(
  play: Play,
  progress: Progress,
  figures = viewOf(play).figures,
): [string, number | undefined][] {
  return figures.map((figure) => [t[figure], FIGURES[figure](play, progress)]);
}

/** Drawn by the stylesheet, so that it is not read as a part of the rating. */
function ratingChange(play: Play, progress: Progress): TemplateResult | typeof nothing {
  const change = ratingChangeOf(play, progress)?.change;
  if (!change) return nothing;
  const [look, text] = change > 0 ? ['gain', `+${change}`] : ['fall', `−${-change}`];
  return html`<i class="change ${look}" data-text=${text} dir="ltr" aria-hidden="true"></i>`;
}

/** It keeps its place while it is empty, and each digit its own, so that only the newest is animated. */
function goneStrip({ start, position }: Game): TemplateResult {
  const left = digitsOn(position.board);
  const isGone = (digit: number): boolean => left.length > 0 && !left.includes(digit);
  const digits = digitsOn(start);
  return html`<p class="gone">
    ${digits.some(isGone) ? t.gone : nothing}
    ${digits.map((digit) => (isGone(digit) ? html`<i>${digit}</i> ` : nothing))}
  </p>`;
}

export function stats(play: Play, progress: Progress): TemplateResult {
  const rival = rivalAt(play.place);
  return html`<div class="standing">
    <div class="stats">
      ${figuresOf(play, progress).map(
        ([name, value], index) =>
          html`<p>
            ${name}
            <b>${formatFigure(value)}</b>${index === 0 ? ratingChange(play, progress) : nothing}
          </p> `,
      )}
    </div>
    ${rival && html`<p class="rival ${scorePassedIn(play) ? 'passed' : ''}">${t.challenge.toBeat} <b>${describeScore(rival.score)}</b>${rival.name && html` · <bdi>${rival.name}</bdi>`}</p>`}
    ${play.mode.showsGone ? goneStrip(play.game) : nothing}
  </div>`;
}
