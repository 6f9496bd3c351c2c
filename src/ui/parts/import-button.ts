import { html, type TemplateResult } from 'lit';
import type { Screens } from '../../app/routing/navigation.ts';
import { t } from '../../i18n/locale.ts';

/** Has the player choose a backup file, and shows its preview. */
export function importButton(screens: Screens): TemplateResult {
  const onChosen = ({ target }: Event): void => {
    const chooser = target as HTMLInputElement;
    const file = chooser.files?.[0];
    if (file) screens.swap({ name: 'import', file });
    // Or choosing the same file again would be no change.
    chooser.value = '';
  };
  const choose = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button class="button" @click=${choose}>${t.backup.import}</button>
    <input type="file" hidden @change=${onChosen} />`;
}
