import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../../i18n/locale.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import { stepButton } from '../../parts/buttons.ts';

/** How high a position stands where no random games were played. */
const HEIGHTS = { winnable: 0.7, unknown: 0.35, lost: 0 };

/** The curve is how forgiving each position was. A dot on it is a trap. */
function curve({ verdicts, forgiveness, forks = [] }: Review, last: number): TemplateResult {
  const across = (index: number): number => (100 * index) / Math.max(last, 1);
  const down = (index: number): number =>
    100 - 100 * (forgiveness?.[index] ?? HEIGHTS[verdicts[index]]);
  const line = verdicts.map((_, index) => `${across(index)},${down(index)}`).join(' ');
  const lostAt = verdicts.indexOf('lost');
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="0,100 ${line} 100,100" />
    <polyline points=${line} />
    ${lostAt < 0 ? nothing : svg`<path class="lost" d="M${across(lostAt)} 100H100" />`}
    <path
      class="traps"
      d=${forks
        .filter(isTrap)
        .map(({ index }) => `M${across(index)} ${down(index)}h.01`)
        .join('')}
    />
  </svg>`;
}

interface Track {
  readonly review?: Review;
  readonly first: number;
  readonly index: number;
  readonly last: number;
  readonly caption: string;
  readonly go: (index: number) => void;
}

export function timeline({ review, first, index, last, caption, go }: Track): TemplateResult {
  const words = t.review;
  return html`<div class="timeline" dir="ltr">
    ${stepButton('previous', words.earlier, index > first, () => go(index - 1))}
    <div class="track">
      ${review ? curve(review, last) : html`<hr />`}
      <input
        type="range"
        max=${last - first}
        .value=${live(String(index - first))}
        aria-label=${words.timeline}
        aria-valuetext=${caption}
        @input=${({ target }: Event) => go(first + (target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    ${stepButton('next', words.later, index < last, () => go(index + 1))}
  </div> `;
}
