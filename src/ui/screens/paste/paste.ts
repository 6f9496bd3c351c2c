import styles from './paste.css?inline';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { holdsProgress } from '../../../app/backup/text.ts';
import { findLink } from '../../../app/routing/links.ts';
import { t } from '../../../i18n/locale.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { importButton } from '../../parts/import-button.ts';

adoptStyles(styles);

/** The way in for a link or for progress, which on iOS never reach the installed game by themselves. */
@customElement('nm-paste')
export class Paste extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @query('textarea') private box!: HTMLTextAreaElement;
  @state() private foundNothing = false;

  protected override render(): TemplateResult {
    return dialog(
      t.paste.title,
      html`<label class="summary" for="pasted">${t.paste.prompt}</label>
        <textarea
          id="pasted"
          dir="ltr"
          autocapitalize="off"
          spellcheck="false"
          @input=${() => (this.foundNothing = false)}
        ></textarea>
        ${this.foundNothing ? html`<p class="alert" role="alert">${t.paste.nothingFound}</p>` : nothing}
        <div class="panel-foot">
          ${importButton(this.screens)}
          ${button({ label: t.paste.open, run: () => this.open() }, 'primary')}
        </div>`,
    );
  }

  private open(): void {
    const text = this.box.value.trim();
    if (holdsProgress(text) || text.startsWith('{')) {
      return this.screens.swap({ name: 'import', file: new Blob([text]) });
    }
    const link = findLink(text);
    if (link) void this.app.openLink(link);
    else this.foundNothing = true;
  }
}
