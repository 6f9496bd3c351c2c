import { t } from '../../i18n/locale.ts';
import type { Services } from '../contexts.ts';
import type { Choice } from './buttons.ts';

/** The browser's own prompt, or on iOS the steps. Undefined where the game can offer neither. */
export function installChoice({
  installer,
  screens,
}: Pick<Services, 'installer' | 'screens'>): Choice | undefined {
  const choice = { label: t.install, icon: 'install' } as const;
  if (installer.route === 'prompt') return { ...choice, run: () => installer.install() };
  if (installer.route !== 'shareMenu') return undefined;
  return { ...choice, run: () => screens.show({ name: 'install' }) };
}
