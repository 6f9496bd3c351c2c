import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Fault } from '../../app/notices/faults.ts';
import { t } from '../../i18n/locale.ts';
import { service, type Services } from '../contexts.ts';
import { View } from '../element.ts';
import { heldAtFirst } from '../stray-taps.ts';
import { chip, iconButton, type Choice } from './buttons.ts';
import { describeFault } from './describe-fault.ts';

@customElement('nm-alerts')
export class Alerts extends View {
  @service('faults') faults!: Services['faults'];
  @service('device') device!: Services['device'];

  protected override render(): TemplateResult[] {
    return this.faults.all.map((fault) => {
      const remedy = this.remedyFor(fault);
      return html`<div class="alert" ${heldAtFirst()}>
        <p role="alert">${describeFault(fault)}</p>
        <div>
          ${remedy ? chip(remedy) : nothing}
          ${iconButton('close', t.faults.dismiss, () => this.faults.dismiss(fault.kind))}
        </div>
      </div>`;
    });
  }

  private remedyFor(fault: Fault): Choice | undefined {
    if (fault.kind === 'loadFailed') {
      const run = (): void => {
        this.faults.dismiss(fault.kind);
        fault.retry();
      };
      return { label: t.faults.retry, run };
    }
    // An installed app has no other way to reload, which is what revives storage on iOS.
    const canReload = fault.kind === 'notSaving' && fault.survivesReload();
    return canReload ? { label: t.faults.reload, run: () => this.device.reload() } : undefined;
  }
}
