import './welcome.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import { isGivenBoard, modePlace, rivalAt } from '../../../app/routing/place.ts';
import { firstLessonOf } from '../../../game/lessons.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { isolated } from '../../game/describe.ts';
import { offerToCopy } from '../../game/notices.ts';
import { chip } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { soundButton } from '../../parts/sound-button.ts';
import { wordmark } from '../../parts/wordmark.ts';
import type { Scene } from '../../scenery/views.ts';
import { doorPicture } from './door-picture.ts';

const DOORS = ['classic', 'lines'] as const;
const SCENE: Scene = { place: 'lighthouse', hour: 'day', seed: 'welcome' };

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
    const { game, place } = this.app.play;
    const { id, matches } = game.rules;
    const learn = (): void => screens.swap({ name: 'lesson', lesson: firstLessonOf(id) });
    // Whoever came by a link to some other board has chosen already.
    const offersChoice = place.kind === 'mode' && DOORS.some((mode) => mode === place.mode);
    // A reply has been shown by now, and is no challenge.
    const rival = rivalAt(place)?.answers ? undefined : rivalAt(place);
    const copy = offerToCopy(this);
    return dialog(
      t.title,
      html`${rival && html`<p class="rival">${rival.name ? t.challenge.named.greeting(isolated(rival.name)) : t.challenge.greeting}</p>`}
        <p class="greeting">
          ${matches(1, 1) ? t.welcome.rule : t.modes.tips[id]} ${rival && t.modes.tips[place.mode]}
          <b ?hidden=${isGivenBoard(place)}>${t.welcome.promise}</b>
        </p>
        ${offersChoice ? html`<div class="doors">${DOORS.map((mode) => this.renderDoor(mode))}</div>` : this.renderPlay(place.mode)}
        ${copy ? html`<p class="note offer" aria-live="polite">${this.reply ?? t.paste.forApp} ${chip(copy)}</p>` : nothing}
        <div class="quiet">
          <button @click=${learn}>${t.titles.learn}</button>
          <button @click=${() => screens.swap({ name: 'paste' })}>
            <span class="unseen">${t.welcome.bringProgress} </span>${t.welcome.playedBefore}
          </button>
        </div>`,
      {
        before: wordmark(),
        corner: soundButton(this.profile),
        behind: html`<nm-landscape .scene=${SCENE}></nm-landscape>`,
      },
    );
  }

  private renderDoor(mode: (typeof DOORS)[number]): TemplateResult {
    return html`<div class="door" data-mode=${mode}>
      ${doorPicture(MODES[mode].rules)}
      <p><b>${t.modes.names[mode]}</b> ${t.welcome.games[mode]}</p>
      ${this.renderPlay(mode)}
    </div>`;
  }

  /** Both doors read the same, but only the one for the game behind the welcome is named just Play. */
  private renderPlay(mode: ModeId): TemplateResult {
    const isOpen = mode === this.app.play.place.mode;
    const play = (): void => {
      this.screens.dismiss();
      if (!isOpen) void this.app.goTo(modePlace(mode));
    };
    const name = isOpen ? nothing : `${t.modes.names[mode]}: ${t.play}`;
    return html`<button
      class="button primary"
      aria-label=${name}
      ?autofocus=${isOpen}
      @click=${play}
    >
      ${t.play}
    </button>`;
  }
}
