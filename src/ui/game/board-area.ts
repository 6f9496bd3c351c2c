import '../board/board-view.ts';
import './board-area.css';
import { html, nothing, type TemplateResult } from 'lit';
import { isCleared } from '../../rules/moves.ts';
import type { Position, RuleSet } from '../../rules/rule-set.ts';
import type { Marks, PickEvent } from '../board/board-view.ts';
import type { CoachScene } from '../coach/scene.ts';
import { chip } from '../parts/buttons.ts';
import { firstRowInUse } from './framing.ts';

/** With so many rows empty at the top, there is room for words and their buttons. */
const ROWS_FOR_WORDS = 4;

export interface BoardArea extends CoachScene {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly hiddenRows: number;
  readonly scenery: TemplateResult;
  /** Whether the sky is kept free for the coach, so that the board holds still whatever is said. */
  readonly keepsSky?: boolean;
  readonly selection?: (pressed?: number) => Marks;
  readonly onPick?: (event: PickEvent) => void;
}

/** A board, and the words that go with it. */
export function boardArea(shown: BoardArea): TemplateResult {
  const { rules, position, hiddenRows } = shown;
  const { title, text, aside, tone, controls, actions = [] } = shown.notice;
  const hasRoom = !!rules.falls && firstRowInUse(position.board) >= ROWS_FOR_WORDS;
  const isInSky = shown.keepsSky || (tone === 'coach' && actions.length > 1 && hasRoom);
  const looks = [tone, isInSky && 'in-sky', !text && !actions.length && 'silent'];
  return html`${shown.scenery}<nm-board
      ?data-sky=${shown.keepsSky}
      ?data-coached=${!!shown.paths}
      data-rules=${rules.id}
      ?data-grows=${!!rules.add}
      ?data-cleared=${isCleared(position.board)}
      .board=${position.board}
      .ghosts=${position.written}
      .marks=${shown.marks ?? {}}
      .underlay=${shown.paths}
      .hiddenRows=${hiddenRows}
      .selection=${shown.selection}
      @pick=${shown.onPick}
    ></nm-board>
    <div class="notice ${looks.filter(Boolean).join(' ')}">
      <p role="status" aria-atomic="false">
        ${title ? html`<b>${title}</b>` : nothing}
        <span>${text}</span> ${aside ? html`<small>${aside}</small>` : nothing}
        <span class="unseen">${shown.spoken}</span>
      </p>
      ${actions.map(chip)}${controls}
    </div>`;
}
