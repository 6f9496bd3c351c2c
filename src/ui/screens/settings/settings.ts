import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LANGUAGES, type Language } from '../../../i18n/languages.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button, chip } from '../../parts/buttons.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { installChoice } from '../../parts/install-choice.ts';
import { nameField } from '../../parts/name-field.ts';
import { segmented } from '../../parts/segmented.ts';
import { switchRow } from '../../parts/switch-row.ts';
import '../../parts/export-buttons.ts';

function group(name: string, ...controls: unknown[]): TemplateResult {
  return html`<section class="group">
    <h3>${name}</h3>
    ${controls}
  </section>`;
}

@customElement('nm-settings')
export class SettingsScreen extends View {
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];
  @service('playSound') playSound!: Services['playSound'];
  @service('device') device!: Services['device'];
  @service('installer') installer!: Services['installer'];
  @service('updates') updates!: Services['updates'];
  @service('version') version!: Services['version'];

  protected override render(): TemplateResult {
    const words = t.settings;
    const { profile, updates } = this;
    const { theme } = profile.settings;
    return dialog(
      t.titles.settings,
      html`${group(
          words.groups.look,
          segmented(words.names.theme, words.themes, theme, (chosen) =>
            profile.change({ theme: chosen }),
          ),
          this.renderLanguage(),
          this.renderSwitch('plainBoard', words.plainBoard),
          this.renderSwitch('leftHanded'),
        )}
        ${group(
          words.names.sound,
          this.renderSwitch('sound'),
          this.renderVolume('musicVolume'),
          this.renderVolume('effectsVolume'),

          this.device.hasHaptics ? this.renderSwitch('haptics') : nothing,
        )}
        ${group(
          words.groups.play,
          this.renderSwitch('relaxed', words.relaxed),
          html`<div class="for-keyboard">${this.renderSwitch('shortcuts', words.shortcuts)}</div>`,
          this.renderSwitch('pureRandom', words.pureRandom),
        )}
        ${group(t.challenge.friends, nameField(profile), html`<p class="note">${words.name}</p>`)}
        ${group(words.groups.data, html`<nm-export-buttons></nm-export-buttons>`)}
        ${group(t.offline.title, html`<p class="note">${t.offline[updates.offline ?? 'downloading']}</p>`, this.renderInstall())}

        <p class="note version">
          ${words.version(this.version)} ${updates.isReloading ? t.notices.updateWaits : nothing}
          ${updates.accept ? chip({ label: t.notices.update, run: updates.accept }) : nothing}
        </p>`,
    );
  }

  private renderLanguage(): TemplateResult {
    const chosen = this.profile.settings.language;
    const choose = ({ target }: Event): void =>
      this.profile.change({ language: (target as HTMLSelectElement).value as Language });
    const options = Object.entries(LANGUAGES).map(
      ([language, name]) =>
        html`<option value=${language} lang=${language} .selected=${language === chosen}>
          ${name}
        </option>`,
    );
    return html`<div class="setting">
      <label for="language">${t.settings.names.language}</label>
      <select id="language" @change=${choose}>
        <option value="auto" .selected=${chosen === 'auto'}>${t.settings.automatic}</option>
        ${options}
      </select>
    </div>`;
  }

  private renderVolume(setting: 'musicVolume' | 'effectsVolume'): TemplateResult {
    const volume = this.profile.settings[setting];
    const set = ({ target }: Event): void =>
      this.profile.change({ [setting]: (target as HTMLInputElement).valueAsNumber });
    const sample = (): void => void (setting === 'effectsVolume' && this.playSound('match'));
    return html`<label class="setting">
      <span>${t.settings.names[setting]}</span>
      <input
        type="range"
        step="5"
        .value=${String(volume)}
        .style=${`--filled:${volume}%`}
        @input=${set}
        @change=${sample}
      />
    </label>`;
  }

  private renderSwitch(
    setting:
      'sound' | 'plainBoard' | 'haptics' | 'leftHanded' | 'shortcuts' | 'relaxed' | 'pureRandom',
    detail = '',
  ): TemplateResult {
    const { profile } = this;
    return switchRow(t.settings.names[setting], detail, profile.settings[setting], (on) =>
      profile.change({ [setting]: on }),
    );
  }

  private renderInstall(): TemplateResult | typeof nothing {
    if (this.installer.route === 'browserMenu')
      return html`<p class="note">${t.settings.installByMenu}</p>`;
    const install = installChoice(this);
    return install ? button(install, 'primary') : nothing;
  }
}
