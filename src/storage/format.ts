/** How one kind of record is stored, in the database and in a backup alike. */
export interface Format<Value> {
  /** The version that `write` produces. */
  readonly version: number;
  /** Validates data of this version or any before it, and migrates it. Throws if it is damaged. */
  read(data: unknown, version: number): Value;
  write(value: Value): unknown;
  /** Settles an unsaved change, made from `base`, against what turned out to be stored. */
  merge(stored: Value, mine: Value, base: Value | undefined): Value;
  /**
   * A note in the journal does not say what it was made from, so a stale one is merged as if it had
   * changed nothing. Set this where `merge` would then take its additions for another tab's removals.
   */
  readonly isNoteAllNews?: boolean;
}

/** `newer` means that a later release wrote the data, so this one must leave it alone. */
export type Unpacked<Value> = { readonly value: Value } | 'newer' | 'damaged';

export function pack<Value>(format: Format<Value>, value: Value): unknown {
  return { version: format.version, value: format.write(value) };
}

export function unpack<Value>(format: Format<Value>, data: unknown): Unpacked<Value> {
  const { version, value } = Object(data) as { version?: unknown; value?: unknown };
  if (typeof version !== 'number' || version < 1) return 'damaged';
  if (version > format.version) return 'newer';
  try {
    return { value: format.read(value, version) };
  } catch {
    return 'damaged';
  }
}
