import { html, nothing, svg, type TemplateResult } from 'lit';
import { t } from '../../../i18n/locale.ts';
import { isTrap, type Review } from '../../../solver/answers.ts';
import { stepButton } from '../../parts/buttons.ts';

/** How high a position stands where no random games were played. */
const HEIGHTS = { winnable: 0.7, unknown: 0.35, lost: 0 };

/** The curve is how forgiving each position was. A dot on it is a trap. */
function curve({ verdicts, forgiveness, forks = [] }: Review): TemplateResult {
  const last = Math.max(verdicts.length - 1, 1);
  const across = (index: number): number => (100 * index) / last;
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
  readonly index: number;
  readonly last: number;
  readonly caption: string;
  readonly go: (index: number) => void;
}

export function timeline({ review, index, last, caption, go }: Track): TemplateResult {
  const words = t.review;
  return html`<div class="timeline" dir="ltr">
      ${stepButton('previous', words.earlier, index > 0, () => go(index - 1))}
      <div class="track">
        ${review ? curve(review) : nothing}
        <input
          type="range"
          max=${last}
          .value=${String(index)}
          aria-label=${words.timeline}
          aria-valuetext=${caption}
          @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      ${stepButton('next', words.later, index < last, () => go(index + 1))}
    </div>
    <p class="key">
      <span>${review?.forgiveness ? words.curve : nothing}</span>
      ${review?.forks?.some(isTrap) ? html`<span class="trap">${words.traps(review.forks.filter(isTrap).length)}</span>` : nothing}
    </p>`;
}
