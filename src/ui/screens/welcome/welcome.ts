import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isGivenBoard } from '../../../app/place.ts';
import { firstLessonOf } from '../../../game/lessons.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { soundButton } from '../../parts/sound-button.ts';
import './welcome.css';

@customElement('nm-welcome')
export class Welcome extends View {
  @service('session') session!: Services['session'];
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];

  protected override render(): TemplateResult {
    const { screens } = this;
    const { game, place } = this.session.play;
    const { id, matches } = game.rules;
    const pairsEquals = matches(1, 1);
    const learn = (): void => screens.swap({ name: 'lesson', lesson: firstLessonOf(id) });
    return dialog(
      t.title,
      html`<div class="greeting">
          <img src="icon.svg" alt="" ?hidden=${!pairsEquals} />
          <p>
            ${pairsEquals ? t.welcome.rule : t.modes.tips[id]}
            <b ?hidden=${isGivenBoard(place)}>${t.welcome.promise}</b>
          </p>
        </div>
        <div class="panel-foot">
          ${button({ label: t.titles.learn, detail: t.welcome.learnTime, run: learn })}
          <button class="button primary" autofocus @click=${() => screens.dismiss()}>
            ${t.play}
          </button>
        </div>`,
      { corner: soundButton(this.profile) },
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'nm-welcome': Welcome;
  }
}
