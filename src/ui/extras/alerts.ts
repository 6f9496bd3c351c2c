import { html, type TemplateResult } from 'lit';
import { AppElement } from '../element.ts';
import { icon } from '../icons.ts';
import { faultText } from '../messages/fault-text.ts';
import { MORE_ICONS } from './more-icons.ts';

export class Alerts extends AppElement {
  protected override render(): TemplateResult[] {
    const { faults } = this.app;
    return faults.all.map(
      (fault) =>
        html`<div class="alert">
          <p role="alert">${faultText.fault(fault)}</p>
          <button
            class="tool"
            aria-label=${faultText.dismiss}
            @click=${() => faults.dismiss(fault.kind)}
          >
            ${icon(MORE_ICONS.close)}
          </button>
        </div>`,
    );
  }
}

customElements.define('nm-alerts', Alerts);
