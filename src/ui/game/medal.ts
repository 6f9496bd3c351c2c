import { html, type TemplateResult } from 'lit';
import { ICONS } from '../icons.ts';

/** A tile that bears the mark of the level picker: a star for a clean win, and otherwise a tick. */
export function medal(isClean: boolean): TemplateResult {
  return html`<svg
    class="medal ${isClean ? 'starred' : ''}"
    viewBox="-20 -20 64 64"
    aria-hidden="true"
  >
    <circle cx="12" cy="12" r="28" pathLength="120" />

    <rect x="-6" y="-6" width="36" height="36" rx="10" />
    <path d=${isClean ? ICONS.star : ICONS.tick} />
  </svg>`;
}
