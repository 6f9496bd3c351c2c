import { html, nothing, type TemplateResult } from 'lit';
import type { Preferences } from '../../app/player/profile.ts';
import { t } from '../../i18n/locale.ts';
import { icon } from '../icons.ts';

export function toggleSound(preferences: Preferences): void {
  preferences.change({ sound: !preferences.settings.sound });
}

export function soundButton(preferences: Preferences): TemplateResult {
  const { sound } = preferences.settings;
  return html`<button
    class="tool"
    aria-label=${t.sound}
    title=${t.sound}
    aria-pressed=${sound}
    aria-keyshortcuts=${preferences.settings.shortcuts ? 'S' : nothing}
    data-repeats
    @click=${() => toggleSound(preferences)}
  >
    ${icon(sound ? 'soundOn' : 'soundOff')}
  </button>`;
}
