import '../../parts/export-buttons.ts';
import styles from './install.css?inline';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../../i18n/locale.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { View } from '../../element.ts';
import { icon } from '../../icons.ts';
import { dialog } from '../../parts/dialog-frame.ts';

adoptStyles(styles);

/** How to install on iOS, where the installed game starts with none of Safari's progress. */
@customElement('nm-install')
export class Install extends View {
  protected override render(): TemplateResult {
    const words = t.installSteps;
    return dialog(
      t.install,
      html`<ol>
          <li>${icon('copy')}${words.copy}</li>
          <li>${icon('share')}${words.share}</li>
          <li>${icon('addToHome')}${words.add}</li>
          <li><img src="icon.svg" alt="" />${words.paste}</li>
        </ol>
        <nm-export-buttons onlyCopies></nm-export-buttons>`,
    );
  }
}
