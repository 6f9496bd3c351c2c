/** What the level grid and the calendar share: a button for each puzzle, showing how it went. */
import { html, nothing, type TemplateResult } from 'lit';
import type { ModeId } from '../../../app/modes/modes.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { badge, BEST_FIRST, type PuzzleState } from './puzzle-state.ts';

interface PuzzleButton {
  readonly face: number;
  readonly name: string;
  readonly state?: PuzzleState;
  /** Another mode whose board of the same day has been cleared. */
  readonly alsoCleared?: ModeId;
  readonly isCurrent: boolean;
  readonly isLocked?: boolean;
  readonly open: () => unknown;
}

function bar(mode: ModeId): TemplateResult {
  return html`<i class="also" data-mode=${mode}></i>`;
}

export function puzzleButton(puzzle: PuzzleButton): TemplateResult {
  const { name, state, alsoCleared } = puzzle;
  return html`<button
    class="puzzle ${state ?? ''}"
    aria-label=${state ? t.puzzles.states[state](name) : name}
    aria-description=${alsoCleared ? `${t.modes.names[alsoCleared]}: ${t.notices.won}` : nothing}
    aria-current=${puzzle.isCurrent}
    ?disabled=${puzzle.isLocked}
    @click=${puzzle.open}
  >
    ${formatNumber(puzzle.face)}${badge(state)}${alsoCleared && bar(alsoCleared)}
  </button>`;
}

/** `other` is the mode whose cleared days have a bar. */
export function legend(other?: ModeId): TemplateResult {
  return html`<ul class="legend" aria-hidden="true">
    ${BEST_FIRST.map(
      (state) =>
        html`<li><i class="puzzle ${state}">${badge(state)}</i>${t.puzzles.legend[state]}</li>`,
    )}
    ${other && html`<li><i class="puzzle">${bar(other)}</i>${t.modes.names[other]}</li>`}
  </ul>`;
}
