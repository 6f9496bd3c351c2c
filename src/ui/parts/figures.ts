import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';

/** A figure that is not known yet is left open. */
export function formatFigure(value: number | undefined): string {
  return value === undefined ? '…' : formatNumber(value);
}

/** In place of figures that are not known yet. */
export function loading(): TemplateResult {
  return html`<p class="summary loading" role="status">${t.loading}</p>`;
}

/** Numbers side by side, each under its name. */
export function figures(...entries: [name: string, value: number | undefined][]): TemplateResult {
  return html`<dl class="figures">
    ${entries.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${formatFigure(value)}</dd>
        </div>`,
    )}
  </dl>`;
}
