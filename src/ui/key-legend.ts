import { html, type TemplateResult } from 'lit';
import { text } from './messages/text.ts';

export function keyLegend(): TemplateResult {
  return html`<ul class="keys">
    ${text.keys.map(([key, action]) => html`<li><kbd>${key}</kbd> ${action}</li>`)}
  </ul>`;
}
