/** Every record apart from the saves. Launch, export, import and the preview all walk this. */
import type { RecordStore } from '../../storage/record-store.ts';
import { attempts } from './attempts.ts';
import { best } from './best.ts';
import { friends } from './friends.ts';
import type { RecordKind } from './kind.ts';
import { last } from './last-played.ts';
import { lessons } from './lessons.ts';
import { OpenRecord } from './open-record.ts';
import { puzzles } from './own-puzzles.ts';
import { results } from './results.ts';
import { runs } from './runs.ts';
import { settings } from './settings.ts';

/** Each key is the record's name, in the database and in a backup. */
const table = { results, runs, attempts, puzzles, friends, lessons, best, last, settings };

export type RecordName = keyof typeof table;
export type RecordValues = { readonly [Name in RecordName]: (typeof table)[Name]['empty'] };
export type Records = { readonly [Name in RecordName]: OpenRecord<RecordValues[Name]> };

export const RECORDS: Record<RecordName, RecordKind<unknown>> = table;
export const RECORD_NAMES = Object.keys(table) as RecordName[];

/** An object with an entry for each record. */
export function forEachRecord<Whole extends Record<RecordName, unknown>>(
  entry: (name: RecordName, kind: RecordKind<unknown>) => unknown,
): Whole {
  return Object.fromEntries(
    RECORD_NAMES.map((name) => [name, entry(name, RECORDS[name])]),
  ) as Whole;
}

export function openRecords(store: RecordStore): Records {
  return forEachRecord((name, kind) => new OpenRecord(name, kind, store));
}

export function allOf(records: Records): OpenRecord<unknown>[] {
  return Object.values(records);
}
