import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import { Backups, type ImportOutcome } from '../../../app/backup/backups.ts';
import type { Conflict, ImportPlan, RecordChange } from '../../../app/backup/import-plan.ts';
import { sequenceAt } from '../../../app/modes/modes.ts';
import { isInProgress } from '../../../game/save.ts';
import { formatList, sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { Refusal } from '../../../rules/refusal.ts';
import { service, type Services } from '../../contexts.ts';
import { View } from '../../element.ts';
import { describePlace } from '../../game/describe.ts';
import { button } from '../../parts/buttons.ts';
import { describeRefusal } from '../../parts/describe-fault.ts';
import { dialog } from '../../parts/dialog-frame.ts';
import { switchRow } from '../../parts/switch-row.ts';

const MOST_GAMES_NAMED = 3;

function describeChange({ part, news, dropped }: RecordChange): string[] {
  const words = t.backup;
  const describe = {
    results: () => words.results(news.length),
    puzzles: () => words.ownPuzzles(news.length),
    friends: () => words.friends(news.length),
    lessons: () => words.lessons(news.length),
    best: () => words.bests(news.length),
    last: () => words.last,
    settings: () => words.settings(formatList(news.map((key) => t.settings.names[key as 'sound']))),
  }[part];
  return [describe(), ...(dropped.length > 0 ? [words.dropped(dropped.length)] : [])];
}

/** Records that players know as one thing are told of as one. */
function byPart(changes: readonly RecordChange[]): RecordChange[] {
  const parts = new Map<string, RecordChange>();
  for (const change of changes) {
    const news = change.news.concat(parts.get(change.part)?.news ?? []);
    parts.set(change.part, { ...change, news });
  }
  return [...parts.values()];
}

function changesIn({ records, games, helped }: ImportPlan): string[] {
  const words = t.backup;
  return [
    games.length > MOST_GAMES_NAMED
      ? words.manyGames(games.length)
      : games.map(({ place }) => words.game(describePlace(place))),
    helped.length > 0 ? words.helped(helped.length) : [],
    byPart(records).flatMap(describeChange),
  ].flat();
}

/** For a button that takes the place of the one that had the focus. */
function takeFocus(element?: Element): void {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
}

/** Shows what a backup file would change, and changes it once the player agrees. */
@customElement('nm-import')
export class ImportScreen extends View {
  @service('app') app!: Services['app'];
  @service('faults') faults!: Services['faults'];
  @service('screens') screens!: Services['screens'];
  @property({ attribute: false }) file!: Blob;

  private readonly replacing = new Set<Conflict>();
  private readonly planning = new Task(this, {
    args: () => [this.file] as const,
    task: ([file]) => new Backups(this.app.parts).plan(file),
  });
  private readonly applying = new Task(this, {
    autoRun: false,
    task: () => this.apply(),
  });

  protected override render(): TemplateResult {
    const words = t.backup;
    const content =
      this.applying.status === TaskStatus.INITIAL
        ? this.planning.render({
            pending: () => html`<p class="summary">${words.reading}</p>`,
            complete: (plan) => this.renderPlan(plan),
            error: (error) => this.renderRefusal(error),
          })
        : this.applying.render({
            pending: () => html`<p class="summary">${words.importing}</p>`,
            error: () => this.renderOutcome(words.outcomes.notSaved, 'alert'),
            complete: (outcome) =>
              this.renderOutcome(
                words.outcomes[outcome],
                outcome === 'notSaved' ? 'alert' : 'status',
              ),
          });
    return dialog(words.import, content);
  }

  /** The player may have gone back meanwhile, and must still hear how it went. */
  private async apply(): Promise<ImportOutcome> {
    const outcome = await new Backups(this.app.parts).apply(this.planning.value!, [
      ...this.replacing,
    ]);
    if (!this.isConnected) this.faults.report({ kind: 'importEnded', outcome });
    return outcome;
  }

  private renderPlan(plan: ImportPlan): TemplateResult {
    const words = t.backup;
    const changes = changesIn(plan);
    const { conflicts } = plan;
    if (changes.length + conflicts.length === 0)
      return this.renderOutcome(words.nothingNew, 'status');
    const list = html`<p class="summary">${words.willChange}</p>
      <ul class="changes">
        ${changes.map((change) => html`<li>${change}</li>`)}
      </ul>`;
    return html`${changes.length > 0 ? list : nothing}
      ${conflicts.length > 0 ? html`<p class="summary">${words.conflicts}</p>` : nothing}
      ${conflicts.map((conflict) => this.renderConflict(conflict))}
      <div class="panel-foot">
        ${button({ label: t.cancel, run: () => this.screens.dismiss() })}
        ${button({ label: words.confirm, run: () => this.applying.run() }, 'primary')}
      </div>`;
  }

  private renderConflict(conflict: Conflict): TemplateResult {
    const sequence = sequenceAt(conflict.place);
    const [mine, theirs] = [conflict.mine, conflict.theirs].map((game) => ({
      pairs: game.position.pairs,
      score: sequence.score(game),
    }));
    return switchRow(
      t.backup.replace(describePlace(conflict.place)),
      sentences(
        t.backup.mine(mine.pairs, mine.score),
        t.backup.theirs(theirs.pairs, theirs.score),
        !isInProgress(conflict.theirs) && t.backup.theirsEnded,
      ),
      this.replacing.has(conflict),
      (on) => (on ? this.replacing.add(conflict) : this.replacing.delete(conflict)),
    );
  }

  private renderRefusal(error: unknown): TemplateResult {
    const cause = error instanceof Refusal && describeRefusal(error);
    return this.renderOutcome(
      sentences(t.backup.refused, cause, t.backup.outcomes.unchanged),
      'alert',
    );
  }

  private renderOutcome(message: string, role: 'alert' | 'status'): TemplateResult {
    return html`<p class="summary" role=${role}>${message}</p>
      <button class="button primary" ${ref(takeFocus)} @click=${() => this.screens.dismiss()}>
        ${t.done}
      </button>`;
  }
}
