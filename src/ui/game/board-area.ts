import '../board/board-view.ts';
import './board-area.css';
import { html, nothing, type TemplateResult } from 'lit';
import { isCleared } from '../../rules/moves.ts';
import type { Position, RuleSet } from '../../rules/rule-set.ts';
import type { Marks, PickEvent } from '../board/board-view.ts';
import type { Scene } from '../coach/scene.ts';
import { chip } from '../parts/buttons.ts';

/** With so many rows out of sight, the words stand in the sky, and the board can stay where it is. */
const ROWS_FOR_WORDS = 3;

export interface BoardArea extends Scene {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly hiddenRows: number;
  /** Drawn behind the board. */
  readonly scenery?: unknown;
  readonly selection?: (pressed?: number) => Marks;
  readonly onPick?: (event: PickEvent) => void;
}

/** A board, and the words that go with it. */
export function boardArea(shown: BoardArea): TemplateResult {
  const { rules, position, hiddenRows } = shown;
  const { title, text, aside, tone, controls, actions = [] } = shown.notice;
  const isInSky = hiddenRows >= ROWS_FOR_WORDS;
  const looks = [tone, isInSky && 'in-sky', !text && !actions.length && 'silent'];
  return html`<nm-board
      data-rules=${rules.id}
      ?data-grows=${!!rules.add}
      ?data-cleared=${isCleared(position.board)}
      .board=${position.board}
      .ghosts=${position.written}
      .marks=${shown.marks ?? {}}
      .underlay=${shown.paths}
      .scenery=${shown.scenery}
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
