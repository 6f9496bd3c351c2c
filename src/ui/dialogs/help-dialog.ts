import { html, type TemplateResult } from 'lit';
import { keyLegend } from '../key-legend.ts';
import { text } from '../messages/text.ts';
import { soundButton } from '../sound-button.ts';
import { Dialog } from './dialog.ts';
import { lessons } from './lessons.ts';

/** The welcome on a first visit, and "How to play" ever after. */
export class HelpDialog extends Dialog {
  protected heading(): string {
    return this.app.profile.settings.welcomed ? text.help : text.title;
  }

  protected override corner(): TemplateResult {
    return soundButton(this.app.profile);
  }

  protected content(): TemplateResult {
    return html`${lessons(this.app.play.place.mode)}${keyLegend()}
      <div class="panel-foot pinned">
        <button class="button primary" autofocus @click=${this.dismiss}>${text.play}</button>
      </div>`;
  }

  protected override dismiss(): void {
    // First, or an end dialog waiting behind the welcome would count as dismissed too.
    super.dismiss();
    const { profile } = this.app;
    if (!profile.settings.welcomed) profile.change({ welcomed: true });
  }
}

customElements.define('nm-help', HelpDialog);
