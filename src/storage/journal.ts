import { orUndefined } from '../platform/or-undefined.ts';
import type { Entry } from './database.ts';

/** After it come a stamp that is the note's alone, and the record's name. */
const PREFIX = 'number-match-note/';
/** Earlier releases kept one note for each record, which tabs overwrote. */
const KEY = /^number-match-(?:note\/[^/]+|unsaved)\/(.+)$/;

export interface NotedEntry extends Entry {
  /** The data of a write that was under way, and may or may not have taken this revision. */
  readonly sent?: unknown;
}

export interface Note {
  readonly entry: NotedEntry;
  /** False once it has been struck out, by this tab or by another that took it up. */
  stands(): boolean;
  strikeOut(): void;
}

/**
 * A write that is still queued when its tab closes is aborted, and one that fails is lost with the
 * page. So each change is noted in localStorage, which takes it at once, until the database has it.
 */
export class Journal {
  /** A function, as a browser that blocks storage throws at the mere mention of it. */
  constructor(private readonly storage: () => Storage) {}

  /** Gives undefined if the note could not be made. It never takes the place of another. */
  note(name: string, entry: NotedEntry): Note | undefined {
    return orUndefined(() => {
      const key = `${PREFIX}${Date.now()}-${Math.random()}/${name}`;
      const text = JSON.stringify(entry);
      this.storage().setItem(key, text);
      return this.noteOf(key, entry, text);
    });
  }

  /** Every tab's notes on a record: the highest revision first, and of those the latest. */
  find(name: string): Note[] {
    const keys = this.keys().filter((key) => nameIn(key) === name);
    const notes = keys.sort().flatMap((key) => orUndefined(() => this.read(key)) ?? []);
    return notes.sort((one, other) => one.entry.revision - other.entry.revision).reverse();
  }

  names(): string[] {
    return this.keys().flatMap((key) => nameIn(key) ?? []);
  }

  private keys(): string[] {
    return orUndefined(() => Object.keys(this.storage())) ?? [];
  }

  private read(key: string): Note | undefined {
    const text = this.storage().getItem(key) ?? '{}';
    const entry = JSON.parse(text) as NotedEntry;
    return Number.isInteger(entry.revision) ? this.noteOf(key, entry, text) : undefined;
  }

  private noteOf(key: string, entry: NotedEntry, text: string): Note {
    const stands = (): boolean => orUndefined(() => this.storage().getItem(key)) === text;
    const strikeOut = (): void => {
      if (stands()) orUndefined(() => this.storage().removeItem(key));
    };
    return { entry, stands, strikeOut };
  }
}

function nameIn(key: string): string | undefined {
  return KEY.exec(key)?.[1];
}
