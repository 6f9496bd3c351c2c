import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../i18n/locale.ts';
import { icon, type IconName } from '../icons.ts';
import { heldAtFirst } from '../stray-taps.ts';

/** Something that the player can choose to do. */
export interface Choice {
  /** Tells it from the others of its screen, where that is needed. */
  readonly id?: string;
  readonly label: string;
  /** What it will do, where a promised label alone does not say. */
  readonly detail?: string;
  readonly icon?: IconName;
  readonly isDisabled?: boolean;
  /** Whether it is meant to be tapped in quick succession. */
  readonly repeats?: boolean;
  readonly run: () => unknown;
}

export function button(
  { label, detail, icon: name, isDisabled, repeats, run }: Choice,
  look = '',
): TemplateResult {
  return html`<button
    class="button ${look}"
    aria-description=${detail ?? nothing}
    ?disabled=${isDisabled}
    ?data-repeats=${repeats}
    @click=${run}
  >
    ${name ? icon(name) : nothing}<span
      >${label}${detail && html`<small aria-hidden="true">${detail}</small>`}</span
    >
  </button>`;
}

/** A small button within a line of text. It may come unasked, and in place of another. */
export function chip({ label, run }: Choice): unknown {
  return keyed(label, html`<button class="chip" ${heldAtFirst()} @click=${run}>${label}</button>`);
}

export function iconButton(name: IconName, label: string, run: () => void): TemplateResult {
  return html`<button class="tool" aria-label=${label} title=${label} @click=${run}>
    ${icon(name)}
  </button>`;
}

export function closeButton(close: () => void): TemplateResult {
  return iconButton('close', t.close, close);
}

/** One step along a row of things. It keeps the focus when it reaches the end. */
export function stepButton(
  direction: 'previous' | 'next',
  label: string,
  isAllowed: boolean,
  step: () => unknown,
): TemplateResult {
  return html`<button
    class="tool"
    aria-label=${label}
    aria-disabled=${!isAllowed}
    data-repeats
    @click=${() => isAllowed && step()}
  >
    ${icon(direction)}
  </button>`;
}
