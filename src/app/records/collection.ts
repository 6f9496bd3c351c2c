/** The kind of record that holds ever more items, each with an id, and never loses one. */
import type { RecordKind } from './kind.ts';
import { FORMAT_VERSION } from './schema.ts';

/** Few enough to read them all at once; enough that adding rewrites little. Part of the format. */
const BUCKETS = 16;

export function bucketOf(id: string): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) sum += id.charCodeAt(index);
  return sum % BUCKETS;
}

export type ById<Item> = ReadonlyMap<string, Item>;

export function byId<Item extends { readonly id: string }>(...items: Item[]): ById<Item> {
  return new Map(items.map((item) => [item.id, item]));
}

interface Collection<Item> {
  readonly since: number;
  /** Throws if the list is damaged. */
  read(data: unknown): readonly Item[];
  /** Settles two accounts of one item. Gives `known` itself if that stands. */
  settle(known: Item, other: Item): Item;
}

export function collection<Item extends { readonly id: string }>({
  since,
  read,
  settle,
}: Collection<Item>): RecordKind<ById<Item>> {
  function withItems(known: ById<Item>, others: Iterable<Item>): ById<Item> {
    let merged: Map<string, Item> | undefined;
    for (const other of others) {
      const before = (merged ?? known).get(other.id);
      const after = before ? settle(before, other) : other;
      if (after !== before) (merged ??= new Map(known)).set(after.id, after);
    }
    return merged ?? known;
  }

  const empty: ById<Item> = new Map();
  const absorb = (mine: ById<Item>, theirs: ById<Item>): ById<Item> =>
    withItems(mine, theirs.values());
  return {
    since,
    part: 'results',
    empty,
    absorb,
    items: (value) => value,
    format: {
      version: FORMAT_VERSION,
      read: (data) => withItems(empty, read(data)),
      write: (value) => [...value.values()],
      merge: absorb,
    },
    buckets: {
      count: BUCKETS,
      indexOf: bucketOf,
      split(value) {
        const parts = Array.from({ length: BUCKETS }, () => new Map<string, Item>());
        for (const [id, item] of value) parts[bucketOf(id)].set(id, item);
        return parts;
      },
      join(parts) {
        const all = new Map<string, Item>();
        for (const part of parts) part.forEach((item, id) => all.set(id, item));
        return all;
      },
    },
  };
}
