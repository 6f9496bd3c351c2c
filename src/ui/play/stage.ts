import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play.ts';
import type { Board } from '../../rules/board.ts';
import { isCleared } from '../../rules/moves.ts';
import type { Position, RuleSet } from '../../rules/rule-set.ts';
import '../board/board-view.ts';
import type { Marks, PickEvent } from '../board/board-view.ts';
import type { Scene } from '../coach/scene.ts';
import { chip } from '../parts/buttons.ts';
import { medal } from './medal.ts';
import './stage.css';

/** The coach's words stand on the board itself once it has this many empty rows at the top. */
const ROWS_FOR_WORDS = 5;

export function firstRowInUse({ cells, columns }: Board): number {
  const first = cells.findIndex(Boolean);
  return Math.floor((first < 0 ? cells.length : first) / columns);
}

/** How many rows at the top need not be shown: those that a small Classic position never uses. */
export function rowsToHide({ game, place, mode }: Play): number {
  const isSmall = mode.isPractice || place.kind === 'lesson';
  return isSmall && game.rules.falls ? firstRowInUse(game.start) : 0;
}

export interface Stage extends Scene {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly hiddenRows: number;
  /** Whether a cleared board gets a star. */
  readonly isClean?: boolean;
  readonly selection?: (pressed?: number) => Marks;
  readonly onPick?: (event: PickEvent) => void;
}

/** A board, and the words that go with it. */
export function stage(shown: Stage): TemplateResult {
  const { rules, position, hiddenRows } = shown;
  const { text, tone, actions = [] } = shown.notice;
  const hasRoomAbove = rules.falls && firstRowInUse(position.board) - hiddenRows >= ROWS_FOR_WORDS;
  const place =
    hiddenRows > 0 || !(rules.falls || rules.add)
      ? 'roomy'
      : tone === 'coach' && hasRoomAbove
        ? 'above'
        : '';
  return html`<nm-board
      data-rules=${rules.id}
      ?data-grows=${!!rules.add}
      .board=${position.board}
      .ghosts=${position.written}
      .marks=${shown.marks ?? {}}
      .underlay=${shown.paths}
      .hiddenRows=${hiddenRows}
      .selection=${shown.selection}
      @pick=${shown.onPick}
    ></nm-board>
    ${isCleared(position.board) ? html`<div class="cleared">${medal(!!shown.isClean)}</div>` : nothing}
    <div class="notice ${tone} ${place} ${actions.length > 1 ? 'choices' : ''}">
      <p role="status" aria-atomic="false">
        <span>${text}</span> <span class="unseen">${shown.spoken}</span>
      </p>
      ${actions.map(chip)}
    </div>`;
}
