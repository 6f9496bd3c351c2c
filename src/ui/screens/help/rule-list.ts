import { html, type TemplateResult } from 'lit';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import { t } from '../../../i18n/locale.ts';
import { rulePicture } from './rule-picture.ts';

/** The rules of a mode, each with a small picture. */
export function ruleList(mode: ModeId): TemplateResult {
  return html`<ul class="rules">
    ${MODES[mode].help.map((rule) => {
      const [title, detail] = t.rules[rule];
      return html`<li>
        ${rulePicture(rule)}
        <p><b>${title}</b> ${detail}</p>
      </li>`;
    })}
  </ul>`;
}
