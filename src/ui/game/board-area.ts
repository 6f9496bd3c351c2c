import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../i18n/locale.ts';
import { isCleared } from '../../rules/moves.ts';
import type { Position, RuleSet } from '../../rules/rule-set.ts';
import '../board/board-view.ts';
import type { Marks, PickEvent } from '../board/board-view.ts';
import type { Scene, Steps } from '../coach/scene.ts';
import { icon } from '../icons.ts';
import { chip, iconButton, stepButton } from '../parts/buttons.ts';
import { heldAtFirst } from '../stray-taps.ts';
import { medal } from './medal.ts';
import './board-area.css';

/** With so many rows out of sight, the words have room to grow and to stand by the picture. */
const ROWS_FOR_WORDS = 3;

export interface BoardArea extends Scene {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly hiddenRows: number;
  /** Whether a cleared board gets a star. */
  readonly isClean?: boolean;
  readonly selection?: (pressed?: number) => Marks;
  readonly onPick?: (event: PickEvent) => void;
}

/** Back and onward keep their places from page to page, and take taps in quick succession. */
function stepper({ back, onward, skip }: Steps): TemplateResult {
  return html`<div class="stepper">
    ${stepButton('previous', t.story.back, !!back, () => back?.())}
    <button
      class="onward"
      aria-disabled=${!onward}
      data-repeats
      ${heldAtFirst()}
      @click=${() => onward?.run()}
    >
      ${onward?.label ?? t.story.onward}${icon('next')}
    </button>
    ${skip ? iconButton('skip', t.story.skip, skip) : nothing}
  </div>`;
}

/** A board, and the words that go with it. */
export function boardArea(shown: BoardArea): TemplateResult {
  const { rules, position, hiddenRows } = shown;
  const { text, tone, steps, actions = [] } = shown.notice;
  const isFramed = hiddenRows >= ROWS_FOR_WORDS;
  const looks = [
    tone,
    (isFramed || !(rules.falls || rules.add)) && 'roomy',
    actions.length > 1 && 'choices',
    steps && 'stepped',
  ];
  const isEmpty = isCleared(position.board);
  const chips = actions.map(chip);
  return html`<nm-board
      data-rules=${rules.id}
      ?data-grows=${!!rules.add}
      ?data-framed=${isFramed}
      ?data-cleared=${isEmpty}
      .board=${position.board}
      .ghosts=${position.written}
      .marks=${shown.marks ?? {}}
      .underlay=${shown.paths}
      .hiddenRows=${hiddenRows}
      .selection=${shown.selection}
      @pick=${shown.onPick}
    ></nm-board>
    ${isEmpty ? html`<div class="cleared">${medal(!!shown.isClean)}</div>` : nothing}
    <div class="notice ${looks.filter(Boolean).join(' ')}">
      <p role="status" aria-atomic="false">
        <span>${text}</span> <span class="unseen">${shown.spoken}</span>
      </p>
      ${steps ? html`<div class="ways">${chips}${stepper(steps)}</div>` : chips}
    </div>`;
}
