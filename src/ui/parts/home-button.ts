import type { TemplateResult } from 'lit';
import type { Screens } from '../../app/routing/navigation.ts';
import { t } from '../../i18n/locale.ts';
import { iconButton } from './buttons.ts';

/** Leads home from a screen that is mostly, but not always, opened from there. */
export function homeButton(screens: Screens): TemplateResult {
  return iconButton('previous', t.home.allModes, () => screens.swap({ name: 'home' }));
}
