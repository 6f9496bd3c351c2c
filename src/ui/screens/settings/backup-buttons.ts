import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Export } from '../../../app/backup/backups.ts';
import { localDate } from '../../../game/dates.ts';
import { formatList, sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { saveFile, type SaveOutcome } from '../../../platform/files.ts';
import { Refusal } from '../../../rules/refusal.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { button } from '../../parts/buttons.ts';
import { describeRefusal } from '../../parts/describe-fault.ts';

type Attempt = Export & { readonly name: string; readonly outcome: SaveOutcome };

function describeSuccess({ outcome, name, missing }: Attempt): string {
  if (outcome === 'needsPress') return t.backup.pressAgain;
  return outcome === 'saved' && missing.length === 0 ? t.backup.exported(name) : '';
}

function describeGaps({ outcome, missing }: Attempt): string {
  if (outcome !== 'saved' || missing.length === 0) return '';
  return t.backup.incomplete(formatList(missing.map((part) => t.backup.parts[part])));
}

function describeFailure(error: unknown): string {
  return sentences(t.backup.notExported, error instanceof Refusal && describeRefusal(error));
}

@customElement('nm-backup-buttons')
export class BackupButtons extends View {
  @service('backups') backups!: Services['backups'];
  @service('screens') screens!: Services['screens'];
  @service('now') now!: Services['now'];
  @query('[type=file]') private chooser!: HTMLInputElement;

  private statusShown: TaskStatus = TaskStatus.INITIAL;
  private readonly exporting: Task<[], Attempt> = new Task(this, {
    autoRun: false,
    task: () => this.export(),
  });

  protected override render(): TemplateResult {
    const fault = this.exporting.render({ complete: describeGaps, error: describeFailure });
    return html`<div class="panel-foot compact">
        ${button({ label: t.backup.export, run: () => this.exporting.run() })}
        ${button({ label: t.backup.import, run: () => this.chooser.click() })}
        <input type="file" hidden @change=${this.onChosen} />
      </div>
      <p class="note" aria-live="polite">
        ${this.exporting.render({ pending: () => t.backup.exporting, complete: describeSuccess })}
      </p>
      ${fault ? html`<p class="alert" role="alert">${fault}</p>` : nothing}`;
  }

  /** What an export has to say may otherwise be below the fold. */
  protected override updated(): void {
    const { status } = this.exporting;
    if (status !== this.statusShown) this.lastElementChild!.scrollIntoView({ block: 'nearest' });
    this.statusShown = status;
  }

  private async export(): Promise<Attempt> {
    const last = this.exporting.value;
    const made = last?.outcome === 'needsPress' ? last : await this.backups.export();
    const name = `number-match-${localDate(this.now())}.json`;
    const outcome = await saveFile(new File([made.file], name, { type: made.file.type }));
    return { ...made, name, outcome };
  }

  private onChosen(): void {
    const file = this.chooser.files?.[0];
    if (file) this.screens.swap({ name: 'import', file });
    // Or choosing the same file again would be no change.
    this.chooser.value = '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'nm-backup-buttons': BackupButtons;
  }
}
