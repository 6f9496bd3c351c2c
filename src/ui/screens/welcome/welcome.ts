import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MODE_IDS, MODES, type ModeId } from '../../../app/modes/modes.ts';
import { isGivenBoard, modePlace, rivalAt } from '../../../app/routing/place.ts';
import { firstLessonOf } from '../../../game/lessons.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button, chip } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { soundButton } from '../../parts/sound-button.ts';
import { offerToCopy } from '../../game/notices.ts';
import { doorPicture } from './door-picture.ts';
import './welcome.css';

@customElement('nm-welcome')
export class Welcome extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];

  @service('installer') installer!: Services['installer'];
  @service('device') device!: Services['device'];
  @state() reply?: string;

  protected override render(): TemplateResult {
    const { screens } = this;
    const { game, place, mode } = this.app.play;
    const { id, matches } = game.rules;
    const learn = (): void => screens.swap({ name: 'lesson', lesson: firstLessonOf(id) });
    const play = html`<button class="button primary" autofocus @click=${() => screens.dismiss()}>
      ${t.play}
    </button>`;
    // Whoever came by a link to some other board has chosen already.
    const offersChoice = place.kind === 'mode' && mode.group === 'games';
    const rival = rivalAt(place);
    const copy = offerToCopy(this);
    const games = MODE_IDS.filter((each) => MODES[each].group === 'games');
    return dialog(
      t.title,
      html`${rival && html`<p class="rival">${t.challenge.greeting}</p>`}
        <p class="greeting">
          ${matches(1, 1) ? t.welcome.rule : t.modes.tips[id]} ${rival && t.modes.tips[place.mode]}
          <b ?hidden=${isGivenBoard(place)}>${t.welcome.promise}</b>
        </p>
        ${
          offersChoice
            ? html`<div class="doors">
                ${games.map((each) => this.renderDoor(each, each === place.mode ? play : undefined))}
              </div>`
            : nothing
        }
        <div class="panel-foot">
          ${button({ label: t.titles.learn, detail: t.welcome.learnTime, run: learn })}
          ${offersChoice ? nothing : play}
        </div>
        ${copy ? html`<p class="note offer" aria-live="polite">${this.reply ?? t.paste.forApp} ${chip(copy)}</p>` : nothing}
        <button class="quiet" @click=${() => screens.swap({ name: 'paste' })}>
          <span class="unseen">${t.welcome.bringProgress} </span>${t.welcome.playedBefore}
        </button>`,
      { corner: soundButton(this.profile) },
    );
  }

  /** `play` is given for the game that stands behind the welcome. */
  private renderDoor(mode: ModeId, play?: TemplateResult): TemplateResult {
    const name = t.modes.names[mode];
    const open = (): void => {
      this.screens.dismiss();
      void this.app.goTo(modePlace(mode));
    };
    return html`<div class="door" data-mode=${mode}>
      ${doorPicture(MODES[mode].rules)}
      <p><b>${name}</b> ${(t.welcome.games as Record<ModeId, string>)[mode]}</p>
      ${play ?? button({ label: name, run: open }, 'primary')}
    </div>`;
  }
}
