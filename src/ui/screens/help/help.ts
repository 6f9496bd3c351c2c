import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isGivenBoard } from '../../../app/routing/place.ts';
import { t } from '../../../i18n/locale.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import styles from './help.css?inline';
import { keyLegend } from './key-legend.ts';
import { ruleList } from './rule-list.ts';

adoptStyles(styles);

/** The rules of the mode in play, and the keys. */
@customElement('nm-help')
export class Help extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];

  protected override render(): TemplateResult {
    const { screens } = this;
    const { place, game } = this.app.play;
    return dialog(
      t.help,
      html`${ruleList(isGivenBoard(place) ? game.rules.id : place.mode)}${keyLegend(this.profile.settings.shortcuts)}
        <div class="panel-foot">
          ${button({ label: t.titles.learn, run: () => screens.show({ name: 'learn' }) })}
          ${button({ label: t.play, run: () => screens.dismiss() }, 'primary')}
        </div>`,
    );
  }
}
