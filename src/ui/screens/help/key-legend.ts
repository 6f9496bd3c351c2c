import { html, type TemplateResult } from 'lit';
import { t } from '../../../i18n/locale.ts';

export function keyLegend(hasShortcuts: boolean): TemplateResult {
  const keys = [
    [t.keys.arrows, t.keys.move],
    [t.keys.space, t.keys.pick],
    ['U', t.undo],
    ['H', t.hint],
    ['S', t.sound],
    ['?', t.help],
  ];
  return html`<ul class="keys for-keyboard">
    ${keys.slice(0, hasShortcuts ? undefined : 2).map(([key, action]) => html`<li><kbd>${key}</kbd> ${action}</li>`)}
  </ul>`;
}
