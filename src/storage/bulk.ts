/** Work on any number of records, which does not put them in use. */
import { orUndefined } from '../platform/or-undefined.ts';
import type { Entry } from './database.ts';
import { unpack, type Format } from './format.ts';
import type { RecordStore } from './record-store.ts';

/** For work that the player has asked for and would rather wait for than lose. */
export const LONG_PATIENCE_MS = 6000;

export interface Survey<Value> {
  readonly values: Map<string, Value>;
  /** Whether the database itself answered, whatever records were unreadable. */
  readonly isAnswered: boolean;
  /** False if the database did not answer, or held a record that could not be read. */
  readonly isWhole: boolean;
}

/** Reads every record with this prefix. One for which `formatOf` gives nothing, or throws, is unread. */
export async function survey<Value>(
  store: RecordStore,
  prefix: string,
  formatOf: (name: string) => Format<Value> | undefined,
): Promise<Survey<Value>> {
  const entries = await new Promise<Map<string, Entry> | void>((resolve) => {
    setTimeout(resolve, LONG_PATIENCE_MS);
    store.database.all(prefix).then(resolve, () => resolve());
  });
  const held = new Set(store.namesHeld);
  const values = new Map<string, Value>();
  const isAnswered = !!entries;
  let isWhole = isAnswered;
  for (const name of new Set([...(entries?.keys() ?? []), ...held])) {
    if (!name.startsWith(prefix)) continue;
    const format = orUndefined(() => formatOf(name));
    if (!format) {
      isWhole = false;
    } else if (held.has(name)) {
      const record = store.record(name, format);
      if (entries) await store.load([record]);
      if (record.value) values.set(name, record.value);
      isWhole &&= record.isWhole;
    } else {
      const stored = unpack(format, entries!.get(name)!.data);
      if (typeof stored === 'object') values.set(name, stored.value);
      else isWhole = false;
    }
  }
  return { values, isAnswered, isWhole };
}

/** Changes one record, and gives whether the change is now stored. */
export async function update<Value>(
  store: RecordStore,
  name: string,
  format: Format<Value>,
  change: (value: Value | undefined) => Value,
): Promise<boolean> {
  const record = store.borrow(name, format);
  await record.catchUp(LONG_PATIENCE_MS);
  if (!record.isWhole) return false;
  record.set(change(record.value), 'replaced');
  await record.written;
  return record.isSaved;
}
