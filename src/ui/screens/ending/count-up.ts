import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatNumber } from '../../../i18n/format.ts';
import { prefersStillness } from '../../../platform/scheduling.ts';
import { LightElement } from '../../element.ts';

const COUNT_MS = 700;

/** Points that count up from nothing, once the dialog that holds them has appeared. */
@customElement('nm-count-up')
export class CountUp extends LightElement {
  @property({ attribute: false }) points = 0;
  @state() private share = 1;

  protected override firstUpdated(): void {
    if (prefersStillness()) return;
    this.share = 0;
    const animations = this.closest('dialog')?.getAnimations() ?? [];
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(() =>
      this.count(performance.now()),
    );
  }

  protected override render(): TemplateResult {
    return html`<span aria-hidden="true"
        >+${formatNumber(Math.round(this.points * this.share))}</span
      ><span class="unseen">${formatNumber(this.points)}</span>`;
  }

  private count(start: number): void {
    this.share = Math.min(1, (performance.now() - start) / COUNT_MS);
    if (this.share < 1 && this.isConnected) requestAnimationFrame(() => this.count(start));
  }
}
