import { html, nothing, type TemplateResult } from 'lit';
import { MODES, type ModeId } from '../../app/modes/modes.ts';
import { adoptStyles } from '../adopt-styles.ts';
import styles from './mode-picture.css?inline';

adoptStyles(styles);

export function modePicture(mode: ModeId): TemplateResult {
  return html`<span class="picture" aria-hidden="true" dir="ltr">
    ${[...MODES[mode].picture].map(
      (face) =>
        html`<i
          class=${face === '.' ? '' : 'on'}
          data-face=${'.#'.includes(face) ? nothing : face}
        ></i>`,
    )}
  </span>`;
}
