import { Emitter } from '../platform/emitter.ts';
import type { Database } from './database.ts';
import type { Format } from './format.ts';
import type { Journal } from './journal.ts';
import {
  READ_PATIENCE_MS,
  StoredRecord,
  type RecordEvent,
  type RecordState,
} from './stored-record.ts';

const RETRY_MS = 2000;
/** Once storage is known to be failing, it does not get to hold up every screen. */
const FAILING_PATIENCE_MS = 100;

/** Carries the name of each record that a tab has saved to all the others. */
export type Channel = Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;

/** The records in use, kept in step with other tabs and retried while storage fails. */
export class RecordStore {
  readonly events = new Emitter<{ readonly type: RecordEvent; readonly name: string }>();
  private readonly records = new Map<string, StoredRecord<unknown>>();
  private retryTimer?: ReturnType<typeof setTimeout>;
  private refreshing?: Promise<unknown>;

  constructor(
    readonly database: Database,
    private readonly journal: Journal,
    private readonly otherTabs: Channel,
  ) {
    otherTabs.onmessage = ({ data: name }: MessageEvent<string>) => {
      const record = this.records.get(name);
      if (record && record.state !== 'unread') void record.catchUp();
    };
  }

  /** The record of this name, which has not necessarily been read yet. It stays in use. */
  record<Value>(name: string, format: Format<Value>): StoredRecord<Value> {
    if (!this.records.has(name)) {
      const notify = (event: RecordEvent): void => this.handle(event, name);
      this.records.set(name, new StoredRecord(name, format, this.database, this.journal, notify));
    }
    return this.records.get(name) as StoredRecord<Value>;
  }

  /** Resolves once these have been read, or storage has taken too long to wait for. */
  async load(
    records: readonly StoredRecord<unknown>[],
    patience = this.anyIs('failing') ? FAILING_PATIENCE_MS : READ_PATIENCE_MS,
  ): Promise<void> {
    const behind = records.filter(({ state }) => state !== 'ready');
    await Promise.all(behind.map((record) => record.catchUp(patience)));
  }

  /** Resolves once these have been read, however long that takes. */
  async untilRead(records: readonly StoredRecord<unknown>[]): Promise<void> {
    const areRead = (): boolean => records.every(({ isWhole }) => isWhole);
    if (!areRead()) await this.load(records);
    if (areRead()) return;
    await new Promise<void>((resolve) => {
      const stop = this.events.listen(() => areRead() && resolve(stop()));
    });
  }

  /** Catches up with other tabs, whose messages a frozen tab misses. */
  refresh(): void {
    this.refreshing ??= Promise.all(
      this.inUse.filter(({ state }) => state !== 'unread').map((record) => record.catchUp()),
    ).finally(() => (this.refreshing = undefined));
  }

  /** The record of this name for one job. Unless it is in use already, it is not kept up afterwards. */
  borrow<Value>(name: string, format: Format<Value>): StoredRecord<Value> {
    if (this.records.has(name)) return this.record(name, format);
    return new StoredRecord(name, format, this.database, this.journal, (event) => {
      if (event === 'saved') this.otherTabs.postMessage(name);
    });
  }

  /** The names whose latest value may be in memory or the journal, and not in the database. */
  get namesHeld(): string[] {
    return [...this.records.keys(), ...this.journal.names()];
  }

  anyIs(state: RecordState): boolean {
    return this.inUse.some((record) => record.state === state);
  }

  get survivesReload(): boolean {
    return this.inUse.every((record) => record.survivesReload);
  }

  /** Waits for the writes under way, and gives whether every change is now stored. */
  async allSaved(): Promise<boolean> {
    await Promise.all(this.inUse.map((record) => record.written));
    return this.inUse.every((record) => record.isSaved);
  }

  /** Resolves once no change lives in memory alone, however long saving takes to resume. */
  async untilSaved(): Promise<void> {
    if ((await this.allSaved()) || !this.anyIs('failing')) return;
    await new Promise<void>((resolve) =>
      this.events.listen(() => this.anyIs('failing') || resolve()),
    );
  }

  private get inUse(): StoredRecord<unknown>[] {
    return [...this.records.values()];
  }

  private handle(type: RecordEvent, name: string): void {
    if (type === 'saved') this.otherTabs.postMessage(name);
    if (type === 'failed') {
      this.database.reconnect();
      this.retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
    this.events.emit({ type, name });
  }

  private retry(): void {
    this.retryTimer = undefined;
    for (const record of this.inUse) if (record.state === 'failing') void record.catchUp();
  }
}
