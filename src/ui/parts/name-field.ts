import { html, type TemplateResult } from 'lit';
import type { Preferences } from '../../app/player/profile.ts';
import { tidyName } from '../../game/challenge.ts';
import { t } from '../../i18n/locale.ts';

/** The name that goes into the player's challenges. It is kept as it is typed. */
export function nameField(profile: Preferences): TemplateResult {
  const keep = ({ target }: Event): void =>
    profile.change({ name: tidyName((target as HTMLInputElement).value) });
  const showKept = ({ target }: Event): void =>
    void ((target as HTMLInputElement).value = profile.settings.name ?? '');
  return html`<input
    class="name-field"
    type="text"
    dir="auto"
    autocomplete="nickname"
    aria-label=${t.settings.names.name}
    placeholder=${t.challenge.namePrompt}
    .defaultValue=${profile.settings.name ?? ''}
    @input=${keep}
    @change=${showKept}
  />`;
}
