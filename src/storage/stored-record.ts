import type { Database, Entry } from './database.ts';
import { pack, unpack, type Format } from './format.ts';
import type { Journal, Note, NotedEntry } from './journal.ts';

/** `changed` is this tab's own doing; `replaced` is a value that came from anywhere else. */
export type RecordEvent = 'changed' | 'replaced' | 'read' | 'saved' | 'failed' | 'setAside';

/** `newer` means that a later release wrote the record, so this one must leave it alone. */
export type RecordState = 'unread' | 'ready' | 'failing' | 'newer';

/** Long enough for a slow read, and short enough to wait for a board whatever storage does. */
export const READ_PATIENCE_MS = 1000;
const WRITE_PATIENCE_MS = 4000;
/** Each version's revisions start this far above the last's, so no older tab can ever outrank it. */
const REVISIONS_A_VERSION = 1e9;

/**
 * One value, kept in step with its record. `value` changes at once and lives on in memory if
 * storage fails. Nothing is written until the record has been read, however long that takes.
 */
export class StoredRecord<Value> {
  value?: Value;
  state: RecordState = 'unread';
  /** Settles when the latest write has been stored or has failed. */
  written: Promise<void> = Promise.resolve();
  private hasBeenRead = false;
  private isUnsaved = false;
  /** The notes that `value` was made from or written to. */
  private notes: readonly Note[] = [];
  /** False if the latest change could not be noted. */
  private isNoted = false;
  /** What an earlier page was writing when it made its note. */
  private sentEarlier?: unknown;
  /** The last value and revision known to be stored. */
  private base?: Value;
  private revision = 0;
  private lastWrite?: Entry;
  private isWriting = false;

  constructor(
    private readonly name: string,
    private readonly format: Format<Value>,
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly notify: (event: RecordEvent) => void,
  ) {
    this.takeUpNotes();
  }

  /** Whether `value` holds all that is stored. */
  get isWhole(): boolean {
    return this.hasBeenRead && this.state !== 'newer';
  }

  get isSaved(): boolean {
    return !this.isUnsaved;
  }

  get survivesReload(): boolean {
    return !this.isUnsaved || (this.isNoted && this.notes.every((note) => note.stands()));
  }

  set(value: Value, event: 'changed' | 'replaced' = 'changed'): void {
    this.value = value;
    this.isUnsaved = true;
    this.isNoted = false;
    if (this.state !== 'ready') {
      this.written = this.catchUp(WRITE_PATIENCE_MS);
    } else if (this.isWriting) {
      // One write at a time. If the first finds this tab stale, a second must not slip past it.
      this.keepNoted();
    } else {
      this.written = this.attempt(this.write(), WRITE_PATIENCE_MS);
    }
    this.notify(event);
  }

  /** Takes in what is stored, then saves what is not. Never rejects, and never waits for long. */
  catchUp(patience = READ_PATIENCE_MS): Promise<void> {
    this.keepNoted();
    return this.attempt(this.read(), patience);
  }

  private get nextRevision(): number {
    return Math.max(this.revision + 1, (this.format.version - 1) * REVISIONS_A_VERSION);
  }

  /** What other pages could not save becomes an unsaved change of this one. */
  private takeUpNotes(): void {
    for (const note of this.journal.find(this.name)) {
      const noted = unpack(this.format, note.entry.data);
      if (typeof noted !== 'object') continue;
      const revision = note.entry.revision - 1;
      const base = revision > 0 && !this.format.isNoteAllNews ? noted.value : undefined;
      if (this.isUnsaved) {
        // As if the first had been stored, and this one's tab had then found itself stale.
        this.value = this.format.merge(this.value!, noted.value, base);
      } else {
        this.value = noted.value;
        this.base = base;
        this.revision = revision;
        this.sentEarlier = note.entry.sent;
      }
      this.notes = [...this.notes, note];
      this.isUnsaved = this.isNoted = true;
    }
  }

  /** A page that takes up this tab's note strikes it out, and may then play on without its moves. */
  private keepNoted(): void {
    if (this.survivesReload || this.state === 'newer') return;
    const sent = this.isWriting ? this.lastWrite?.data : this.sentEarlier;
    this.note({ revision: this.revision + 1, data: pack(this.format, this.value!), sent });
  }

  private note(entry: NotedEntry): void {
    const note = this.journal.note(this.name, entry);
    this.isNoted = !!note;
    if (note) this.replaceNotes([note]);
  }

  private replaceNotes(notes: readonly Note[]): void {
    for (const note of this.notes) note.strikeOut();
    this.notes = notes;
  }

  private markSaved(): void {
    this.isUnsaved = false;
    this.state = 'ready';
    this.replaceNotes([]);
  }

  private async write(): Promise<void> {
    const { value } = this;
    const data = pack(this.format, value!);
    const entry = (this.lastWrite = { revision: this.nextRevision, data });
    this.note({ revision: this.revision + 1, data });
    this.isWriting = true;
    const isLatest = await this.database.append(this.name, entry);
    // It was slow enough to have been given up on, and sent again.
    if (entry !== this.lastWrite) return;
    if (!isLatest) return this.read();
    this.isWriting = false;
    this.base = value;
    this.revision = entry.revision;
    if (value === this.value) this.markSaved();
    this.notify('saved');
    if (this.isUnsaved && !this.isWriting) await this.write();
  }

  private async read(): Promise<void> {
    const { lastWrite } = this;
    const entry = await this.database.latest(this.name);
    // A write sent meanwhile is younger than this answer, and finds any conflict by itself.
    if (lastWrite !== this.lastWrite) return;
    this.isWriting = false;

    const before = this.value;
    if (!entry) {
      // If storage was cleared underneath us, what we hold counts as unsaved.
      this.base = undefined;
      this.isUnsaved = this.value !== undefined;
    } else if (entry.revision !== this.revision || !this.hasBeenRead) {
      const stored = unpack(this.format, entry.data);
      if (stored === 'damaged') return this.setAside(entry);
      if (stored === 'newer') {
        this.state = 'newer';
        return this.notify('read');
      }
      // The earlier page's write got through, so its note follows from what is stored.
      if (this.sentEarlier && JSON.stringify(this.sentEarlier) === JSON.stringify(entry.data))
        this.revision = entry.revision;
      this.takeIn(stored.value, entry.revision);
    }
    this.sentEarlier = undefined;
    this.hasBeenRead = true;
    this.revision = entry?.revision ?? 0;

    if (!this.isUnsaved) this.markSaved();
    // After a fault, only a write that works shows that saving has resumed.
    else if (this.state !== 'failing') this.state = 'ready';
    const writing = this.isUnsaved && this.write();
    this.notify(this.value === before ? 'read' : 'replaced');
    await writing;
  }

  private takeIn(stored: Value, revision: number): void {
    if (!this.isUnsaved) this.value = stored;
    else if (revision > this.revision)
      this.value = this.format.merge(stored, this.value!, this.base);
    this.base = stored;
    this.isUnsaved = this.value !== stored;
  }

  private async setAside(entry: Entry): Promise<void> {
    await this.database.setAside(this.name, entry);
    this.notify('setAside');
    return this.read();
  }

  /** Work that outlasts its patience counts as failing, but still takes effect if it finishes. */
  private attempt(work: Promise<void>, patience: number): Promise<void> {
    return new Promise((resolve) => {
      const fail = (): void => {
        // A slow look for other tabs' changes has lost nothing.
        if (this.state !== 'ready' || this.isUnsaved) {
          this.state = 'failing';
          this.notify('failed');
        }
        resolve();
      };
      const timer = setTimeout(fail, patience);
      void work.then(resolve, fail).finally(() => clearTimeout(timer));
    });
  }
}
