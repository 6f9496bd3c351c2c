export type ById<Item> = ReadonlyMap<string, Item>;

export function byId<Item extends { readonly id: string }>(...items: Item[]): ById<Item> {
  return new Map(items.map((item) => [item.id, item]));
}
