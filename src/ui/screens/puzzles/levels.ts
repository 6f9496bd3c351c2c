import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import { dueAmong } from '../../../app/records/own-puzzles.ts';
import { levelPlace, ownPlace } from '../../../app/routing/place.ts';
import { CHAPTER_SIZE, chapterOf, levelsOf } from '../../../game/series.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { icon } from '../../icons.ts';
import { backButton } from '../../parts/back-button.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { legend, puzzleButton } from './puzzle-button.ts';
import { stateOf } from './puzzle-state.ts';

interface Chapter {
  readonly name: string;
  /** Undefined while it is not known. */
  readonly solved?: number;
  readonly isOpen: boolean;
  readonly buttons: readonly TemplateResult[];
  readonly note?: string;
}

function renderChapter({ name, solved, isOpen, buttons, note }: Chapter): TemplateResult {
  const { length } = buttons;
  const pips = html`<i class="pips" .style=${`--done:${(100 * (solved ?? 0)) / length}%`}></i>`;
  return html`<details class="chapter" name="chapter" ?open=${isOpen}>
    <summary>
      <b>${name}</b>
      <small>${solved === undefined ? t.loading : t.home.solved(solved, length)}</small>
      ${solved === length ? icon('star') : pips}
    </summary>
    ${note ? html`<p class="note">${note}</p>` : nothing}
    <div class="puzzles">${buttons}</div>
  </details>`;
}

/** A mode's levels, in chapters. Endgames begins with the player's own. */
@customElement('nm-levels')
export class Levels extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('profile') profile!: Services['profile'];
  @service('progress') progress!: Services['progress'];
  @service('saves') saves!: Services['saves'];
  @property() mode!: ModeId;

  private readonly begun = new Task(this, {
    args: () => [this.mode] as const,
    task: ([mode]) => this.saves.begun(mode),
  });

  private get current(): number {
    return Number(this.profile.last.puzzles[this.mode] ?? 1);
  }

  protected override render(): TemplateResult {
    const { mode } = this;
    this.dataset.mode = mode;
    const own = this.ownChapter();
    const chapters = Array.from(
      { length: MODES[mode].series!.count! / CHAPTER_SIZE },
      (_, index) => ({
        name: t.puzzles.chapter(index + 1),
        solved: this.progress.results?.solvedIn(mode, index + 1),
        isOpen: !own?.isOpen && index + 1 === chapterOf(this.current),
        buttons: levelsOf(index + 1).map((level) => this.renderLevel(level)),
      }),
    );
    return dialog(
      t.modes.names[mode],
      html`<div class="chapters scrolls">
          ${own && renderChapter(own)}${chapters.map(renderChapter)}
        </div>
        ${legend()}`,
      { before: backButton(this.screens) },
    );
  }

  private ownChapter(): Chapter | undefined {
    const all = this.progress.ownPuzzles;
    if (MODES[this.mode].boards !== 'own' || !all?.length) return undefined;
    const due = dueAmong(all);
    const buttons = all.map((puzzle, index) =>
      puzzleButton({
        face: index + 1,
        name: t.puzzles.position(index + 1),
        state: puzzle.solved ? 'clean' : undefined,
        isCurrent: puzzle === due[0],
        open: () => this.app.goToAfresh(ownPlace(puzzle.board)),
      }),
    );
    const solved = all.length - due.length;
    return {
      name: t.puzzles.own,
      note: t.puzzles.ownNote,
      solved,
      isOpen: due.length > 0,
      buttons,
    };
  }

  private renderLevel(level: number): TemplateResult {
    const place = levelPlace(this.mode, level);
    const { results } = this.progress;
    return puzzleButton({
      face: level,
      name: t.places.level(level),
      state: results && stateOf(place, { results, begun: this.begun.value }),
      isCurrent: level === this.current,
      open: () => this.app.goToAfresh(place),
    });
  }
}
