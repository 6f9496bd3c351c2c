/** The kind of record that holds ever more items, each with an id, and never loses one. */
import * as v from 'valibot';
import type { ById } from '../../game/by-id.ts';
import { defineRecord, type RecordKind } from './kind.ts';

/** Few enough to read them all at once; enough that adding rewrites little. Part of the format. */
const BUCKETS = 16;

export function bucketOf(id: string): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) sum += id.charCodeAt(index);
  return sum % BUCKETS;
}

interface Collection<Item> {
  readonly since: number;
  readonly item: v.GenericSchema<unknown, Item>;
  /** Settles two accounts of one item. Gives `known` itself if that stands. */
  settle(known: Item, other: Item): Item;
}

export function collection<Item extends { readonly id: string }>({
  since,
  item,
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
  return defineRecord({
    since,
    part: 'results',
    empty,
    schema: v.pipe(
      v.array(item),
      v.transform((items) => withItems(empty, items)),
    ),
    write: (value) => [...value.values()],
    absorb: (mine, theirs) => withItems(mine, theirs.values()),
    items: (value) => value,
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
  });
}
