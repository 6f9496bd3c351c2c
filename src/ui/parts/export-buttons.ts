import './forms.ts';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Backups, type Export } from '../../app/backup/backups.ts';
import { packBackup } from '../../app/backup/text.ts';
import { localDate } from '../../game/dates.ts';
import { formatList, sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { saveFile, type SaveOutcome } from '../../platform/files.ts';
import { Refusal } from '../../rules/refusal.ts';
import { service, type Services } from '../contexts.ts';
import { View } from '../element.ts';
import { button } from './buttons.ts';
import { describeRefusal } from './describe-fault.ts';
import { importButton } from './import-button.ts';

type Way = 'copy' | 'send' | 'file';

/** `needsPress` means that the browser refused, most likely as the press is by now too long ago. */
interface Handover extends Export {
  readonly way: Way;
  readonly name: string;
  readonly outcome: SaveOutcome | 'tooLarge';
}

function describeSuccess({ way, outcome, name, missing }: Handover): string {
  if (outcome === 'needsPress') return t.backup.pressAgain;
  if (outcome !== 'saved' || missing.length > 0) return '';
  return { copy: t.paste.copied, send: '', file: t.backup.exported(name) }[way];
}

function describeShortfall({ outcome, missing }: Handover): string {
  if (outcome === 'tooLarge') return t.transfer.tooLarge;
  if (outcome !== 'saved' || missing.length === 0) return '';
  return t.backup.incomplete(formatList(missing.map((part) => t.backup.parts[part])));
}

function describeFailure(error: unknown): string {
  return sentences(t.backup.notExported, error instanceof Refusal && describeRefusal(error));
}

/** The ways out for a player's progress: the clipboard, the share sheet and a file. */
@customElement('nm-export-buttons')
export class ExportButtons extends View {
  @service('app') app!: Services['app'];
  @service('screens') screens!: Services['screens'];
  @service('device') device!: Services['device'];
  @service('now') now!: Services['now'];
  @property({ type: Boolean }) onlyCopies = false;
  private statusShown: TaskStatus = TaskStatus.INITIAL;
  private readonly exporting: Task<[Way], Handover> = new Task<[Way], Handover>(this, {
    autoRun: false,
    task: ([way]) => this.export(way),
  });

  protected override render(): TemplateResult {
    const fault = this.exporting.render({ complete: describeShortfall, error: describeFailure });
    const by = (way: Way, label: string, look?: string): TemplateResult =>
      button({ label, run: () => this.exporting.run([way]) }, look);
    const buttons = this.onlyCopies
      ? by('copy', t.transfer.copy, 'primary')
      : html`<div class="panel-foot compact">
            ${by('copy', t.transfer.copy)}
            ${this.device.hasShareSheet ? by('send', t.transfer.send) : nothing}
          </div>
          <div class="panel-foot compact">
            ${by('file', t.backup.export)}${importButton(this.screens)}
          </div>`;
    return html`${buttons}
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

  private async export(way: Way): Promise<Handover> {
    const last = this.exporting.value;
    const made = last?.outcome === 'needsPress' ? last : await new Backups(this.app.parts).export();
    const name = `number-match-${localDate(this.now())}.json`;
    const file = new File([made.file], name, { type: made.file.type });
    const outcome = way === 'file' ? await saveFile(file) : await this.handOver(way, file);
    return { ...made, way, name, outcome };
  }

  private async handOver(way: 'copy' | 'send', file: Blob): Promise<Handover['outcome']> {
    const text = await packBackup(file);
    if (!text) return 'tooLarge';
    const message = `${t.transfer.heading}\n${text}`;
    const isTaken =
      way === 'copy'
        ? await this.device.copy(message)
        : (await this.device.send(message)) !== 'unavailable';
    return isTaken ? 'saved' : 'needsPress';
  }
}
