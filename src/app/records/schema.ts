/** What the formats of all records share. */
import * as v from 'valibot';
import { MODE_IDS } from '../modes/modes.ts';

/** The version of the database's records and of the backup file. See docs/storage.md. */
export const FORMAT_VERSION = 11;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** In milliseconds since 1970, and early enough to be written as a date. */
export const time = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));

export const rating = v.pipe(count, v.maxValue(9999));

export const modeId = v.picklist(MODE_IDS);

/** An object with any keys. Valibot would take an array for one. */
export function dictionary<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom((data) => !Array.isArray(data)),
    v.record(v.string(), value),
  );
}

/** Throws at the first fault, so that a file full of them costs no more than that. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  return v.parse(schema, data, { abortEarly: true });
}
