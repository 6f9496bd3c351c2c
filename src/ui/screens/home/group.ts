import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { dueAmong } from '../../../app/records/own-puzzles.ts';
import { ownPlace } from '../../../app/routing/place.ts';
import { t } from '../../../i18n/locale.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { backButton } from '../../parts/back-button.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { card, modeCard } from './entries.ts';
import { readSaved } from './standing.ts';

const MODES_IN = {
  puzzles: ['ladder', 'survival', 'endgames'],
  lines: ['lines', 'paper'],
} as const;

/** The modes behind one of home's ways in. Puzzles also has the player's own positions. */
@customElement('nm-group')
export class Group extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('progress') progress!: Services['progress'];
  @service('saves') saves!: Services['saves'];
  @service('now') now!: Services['now'];
  @property() group!: keyof typeof MODES_IN;
  private readonly saved = new Task(this, { args: () => [], task: () => readSaved(this) });

  protected override render(): TemplateResult {
    const isPuzzles = this.group === 'puzzles';
    return dialog(
      isPuzzles ? t.home.doors.puzzles : t.modes.names.lines,
      html`<div class="cards">
        ${MODES_IN[this.group].map((mode) => modeCard(mode, this, this.saved.value))}
        ${isPuzzles ? this.renderOwn() : nothing}
      </div>`,
      { before: backButton(this.screens) },
    );
  }

  private renderOwn(): TemplateResult | typeof nothing {
    const all = this.progress.ownPuzzles ?? [];
    const due = dueAmong(all);
    if (all.length === 0) return nothing;
    const list = (): void => this.screens.show({ name: 'puzzles', mode: 'endgames' });
    return card({
      mode: 'endgames',
      name: t.puzzles.own,
      standing: t.home.solved(all.length - due.length, all.length),
      scene: { place: 'mountains', hour: 'night', seed: 'own' },
      open: () => (due.length > 0 ? this.app.goToAfresh(ownPlace(due[0].board)) : list()),
    });
  }
}
