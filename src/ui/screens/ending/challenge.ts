import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rivalryOf } from '../../../app/play/rivalry.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { describePlace } from '../../game/describe.ts';
import { newGame, share } from '../../game/choices.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { rivalry } from './rivalry.ts';

/** A friend's result on boards that the player has played before, as when a challenge comes back. */
@customElement('nm-challenge')
export class Challenge extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('device') device!: Services['device'];
  @service('now') now!: Services['now'];
  @state() shareReply?: string;

  protected override render(): TemplateResult {
    const { play } = this.app;
    const both = rivalryOf(play);
    return dialog(
      describePlace(play.place),
      html`${both && rivalry(both)}

        <p class="note" aria-live="polite">${this.shareReply}</p>
        <div class="panel-foot">
          ${button({ ...share(this), detail: undefined })}${button({ ...newGame(this), label: t.play }, 'primary')}
        </div>`,
    );
  }
}
