import { html, type TemplateResult } from 'lit';

/** Two tiles that make ten, which stand before the game's name. */
export function wordmark(): TemplateResult {
  return html`<span class="wordmark" dir="ltr" aria-hidden="true"
    ><i data-digit="3"></i><i data-digit="7"></i
  ></span>`;
}
