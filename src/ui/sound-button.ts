import { html, type TemplateResult } from 'lit';
import type { Profile } from '../app/profile.ts';
import { icon, ICONS } from './icons.ts';
import { text } from './messages/text.ts';

export function toggleSound(profile: Profile): void {
  profile.change({ sound: !profile.settings.sound });
}

export function soundButton(profile: Profile): TemplateResult {
  const { sound } = profile.settings;
  return html`<button
    class="tool"
    aria-label=${text.sound}
    title=${text.sound}
    aria-pressed=${sound}
    aria-keyshortcuts="S"
    @click=${() => toggleSound(profile)}
  >
    ${icon(sound ? ICONS.soundOn : ICONS.soundOff)}
  </button>`;
}
