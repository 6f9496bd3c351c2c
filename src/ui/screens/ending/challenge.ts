import './styles.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rivalryOf, startRematch } from '../../../app/play/rivalry.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { share } from '../../game/choices.ts';
import { describePlace } from '../../game/describe.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { nameField } from '../../parts/name-field.ts';
import { rivalry } from './rivalry.ts';

/** A friend's reply, or their challenge on boards that the player has a result on already. */
@customElement('nm-challenge')
export class Challenge extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('profile') profile!: Services['profile'];
  @service('friends') friends!: Services['friends'];
  @service('device') device!: Services['device'];
  @service('now') now!: Services['now'];
  @state() shareReply?: string;
  private asksName?: boolean;

  protected override render(): TemplateResult {
    const { app, profile } = this;
    const both = rivalryOf(app.play);
    const isReply = !!both?.rival.answers;
    const rematch = {
      label: t.challenge.rematch,
      detail: t.challenge.newBoards,
      run: () => startRematch(app),
    };
    this.asksName ??= !isReply && profile.settings.name === undefined;
    return dialog(
      describePlace(app.play.place),
      html`${both && rivalry(both, this.friends)} ${this.asksName ? nameField(profile) : nothing}
        <p class="note" aria-live="polite">${this.shareReply}</p>
        <div class="panel-foot">
          ${button({ label: t.play, run: () => this.screens.dismiss() })}
          ${button(isReply ? rematch : share(this), 'primary')}
        </div>`,
    );
  }
}
