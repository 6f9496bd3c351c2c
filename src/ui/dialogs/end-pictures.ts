import { html, nothing, type TemplateResult } from 'lit';
import { rowsOf, type Board } from '../../rules/board.ts';

const CONFETTI = 22;
const MOST_ROWS_SHOWN = 7;

/** Scattered by arithmetic, so that drawing it again does not reshuffle it in mid-air. */
export function confetti(): TemplateResult {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = `--across:${(index * 37) % 100};--wait:${(index * 53) % 9};--spin:${((index * 7) % 11) - 5}`;
    return html`<i .style=${style} data-digit=${1 + (index % 9)}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}

/** The numbers that were left, in small, since the dialog covers the place where they lie. */
export function leftovers(board: Board): TemplateResult | typeof nothing {
  const all = rowsOf(board);
  const hasNumber = (row: number[]): boolean => row.some(Boolean);
  const rows = all.slice(all.findIndex(hasNumber), all.findLastIndex(hasNumber) + 1);
  if (rows.length === 0 || rows.length > MOST_ROWS_SHOWN) return nothing;
  return html`<div class="leftovers" aria-hidden="true" .style=${`--columns:${board.columns}`}>
    ${rows.flat().map((value) => html`<i data-digit=${value || nothing}></i>`)}
  </div>`;
}
