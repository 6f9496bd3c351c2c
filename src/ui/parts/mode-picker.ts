import type { TemplateResult } from 'lit';
import type { ModeId } from '../../app/modes/modes.ts';
import { t } from '../../i18n/locale.ts';
import { segmented } from './segmented.ts';

export function modePicker(
  modes: readonly ModeId[],
  chosen: ModeId,
  choose: (mode: ModeId) => void,
): TemplateResult {
  const names = Object.fromEntries(modes.map((mode) => [mode, t.modes.names[mode]]));
  return segmented(t.puzzles.mode, names as Record<ModeId, string>, chosen, choose);
}
