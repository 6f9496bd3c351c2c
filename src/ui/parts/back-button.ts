import type { TemplateResult } from 'lit';
import type { Screens } from '../../app/routing/navigation.ts';
import { t } from '../../i18n/locale.ts';
import { iconButton } from './buttons.ts';

/** Leads to the screen that this one was opened from, or home if that was the game or its ending. */
export function backButton(screens: Screens): TemplateResult {
  const from = screens.beneath?.name ?? 'ending';
  if (from !== 'ending' && from !== 'home')
    return iconButton('previous', t.back, () => screens.back());
  return iconButton('previous', t.home.allModes, () => screens.swap({ name: 'home' }));
}
