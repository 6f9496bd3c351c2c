import { html, type TemplateResult } from 'lit';
import { randomBelow } from '../../rules/random.ts';
import { seededRandom } from '../../rules/seeded-random.ts';

const CONFETTI = 22;

/** Scattered from a seed, so that drawing it again does not reshuffle it in mid-air. */
export function confetti(seed: string): TemplateResult {
  const random = seededRandom(seed);
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const across = ((index + random()) / CONFETTI) * 96;
    const style = `--across:${across};--wait:${random() * 8};--spin:${random() * 10 - 5}`;
    return html`<i .style=${style} data-digit=${1 + randomBelow(random, 9)}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
