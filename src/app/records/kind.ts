import * as v from 'valibot';
import type { BackupPart } from '../../rules/refusal.ts';
import type { Format } from '../../storage/format.ts';
import { FORMAT_VERSION, validate } from './schema.ts';

/** All that launch, export, import and the preview need to know of one record. */
export interface RecordKind<Value> {
  readonly format: Format<Value>;
  readonly empty: Value;
  /** The first format version that had it. */
  readonly since: number;
  /** What players know it as, in a message about damage or an import. */
  readonly part: Exclude<BackupPart, 'games'>;
  /** Otherwise it is read when a screen first needs it. */
  readonly isReadAtLaunch?: boolean;
  /** `mine` with whatever `theirs` adds. Gives `mine` itself if that is nothing. */
  absorb(mine: Value, theirs: Value): Value;
  /** Its items by name, so that two values can be compared. */
  items(value: Value): Iterable<readonly [string, unknown]>;
  readonly buckets?: Buckets<Value>;
}

/** For a record that grows without end: it is stored in parts, so that adding to it rewrites little. */
export interface Buckets<Value> {
  readonly count: number;
  indexOf(id: string): number;
  split(value: Value): Value[];
  join(parts: readonly Value[]): Value;
}

type Definition<Value> = Omit<RecordKind<Value>, 'format'> &
  Partial<Pick<Format<Value>, 'write' | 'merge' | 'isNoteAllNews'>> & {
    readonly schema: v.GenericSchema<unknown, Value>;
  };

/** Unless it says otherwise, a record is stored as it is, and two tabs merge as an import does. */
export function defineRecord<Value>(definition: Definition<Value>): RecordKind<Value> {
  const { schema, write = (value) => value, merge = definition.absorb, isNoteAllNews } = definition;
  const read = (data: unknown): Value => validate(schema, data);
  return { ...definition, format: { version: FORMAT_VERSION, read, write, merge, isNoteAllNews } };
}
