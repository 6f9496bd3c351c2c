import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play/play.ts';
import type { Game } from '../../game/game.ts';
import { t } from '../../i18n/locale.ts';
import { canAdd, hasPair } from '../../rules/moves.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { CoachScene } from '../coach/scene.ts';
import { icon } from '../icons.ts';
import { button, type Choice } from '../parts/buttons.ts';

/**
 * The buttons under the board. `commands` does for those that may have something to say, and `onward`
 * leaves a puzzle that has been solved or missed.
 */
export function actions(
  play: Play,
  hinted: Move | undefined,
  hasShortcuts: boolean,
  commands: Record<'add' | 'hint' | 'share', () => unknown>,
  onward?: Choice,
): TemplateResult {
  const isFinished = play.hasEnding || (play.game.outcome !== 'playing' && !play.isUnjudged);
  const warning =
    play.game.rated &&
    play.standing === 'playing' &&
    !play.markedGame.isRepeat &&
    t.ladder.hintMisses;
  const hint = html`<button
    class="action"
    aria-keyshortcuts=${hasShortcuts ? 'H' : nothing}
    data-repeats
    ?disabled=${play.game.outcome !== 'playing'}
    aria-description=${warning || nothing}
    @click=${commands.hint}
  >
    ${warning ? nothing : icon('hint')}${t.hint}${warning ? html`<small aria-hidden="true">${warning}</small>` : nothing}
  </button>`;
  const undo = html`<button
    class="action undo"
    aria-keyshortcuts=${hasShortcuts ? 'U' : 'Control+Z'}
    data-repeats
    ?disabled=${!play.canUndo}
    @click=${() => play.undo()}
  >
    ${icon('undo')}${t.undo}
  </button>`;
  const next =
    onward &&
    html`<button class="action primary" @click=${onward.run}>
      ${icon('next')}${t.puzzleOutcome.nextShort}
    </button>`;
  const major =
    onward && isFinished
      ? button(onward, 'primary')
      : html`${addButton(play.game, hinted, commands.add)}${next}${play.sequence.hasHints ? hint : nothing}${undo}`;
  return html`<div class="controls">
    <div class="minor">
      <button class="action" @click=${() => play.restart()}>
        ${icon('restart')}<span>${t.restart}</span>
      </button>
      <button class="action" @click=${commands.share}>
        ${icon('share')}<span>${t.share}</span>
      </button>
    </div>
    <div class="major">${major}</div>
  </div>`;
}

/** Never `disabled`, because pressing it while it is refused explains why. */
export function addButton(
  { rules, position }: Game,
  hinted: Move | undefined,
  add: () => unknown,
): TemplateResult | typeof nothing {
  if (!rules.add) return nothing;
  const isAllowed = canAdd(rules, position);
  const isUrged = isAllowed && (hinted === 'add' || !hasPair(rules, position.board));
  const left = rules.add.limit - position.adds;
  return html`<button
    class="action ${isUrged ? 'urged' : ''}"
    aria-label=${left === Infinity ? t.add : t.addsLeft(left)}
    aria-description=${left === Infinity ? t.addsUnlimited : nothing}
    aria-disabled=${!isAllowed}
    @click=${add}
  >
    ${icon('add')}${t.add} <span class="badge">${left === Infinity ? '∞' : left}</span>
  </button>`;
}

/** One main action and one other. Next is never where Undo was, as a player may be reaching for that. */
export function afterMiss(
  { otherView, tryAgain, isBetter }: NonNullable<CoachScene['choices']>,
  onward?: Choice,
): TemplateResult {
  const buttons = onward
    ? [button(onward, 'primary'), button(isBetter ? tryAgain : otherView)]
    : [button(otherView), button(tryAgain, 'primary')];
  return html`<div class="controls"><div class="major">${buttons}</div></div>`;
}
