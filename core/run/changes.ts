import { isSame } from '../sim/same';

export interface Changes<Item> {
  /** Every item of the new list, by key. Of two with one key, the first counts, as in an import. */
  items: Map<string, Item>;
  added: Set<string>;
  /** Those that are added, or are not what they were. */
  changed: Set<string>;
  removed: Item[];
}

function byKey<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item> {
  const keyed = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!keyed.has(key)) keyed.set(key, item);
  }
  return keyed;
}

export function changesBetween<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): Changes<Item> {
  const old = byKey(before, keyOf);
  const items = byKey(after, keyOf);
  const keys = [...items.keys()];
  return {
    items,
    added: new Set(keys.filter((key) => !old.has(key))),
    changed: new Set(keys.filter((key) => !isSame(old.get(key), items.get(key)))),
    removed: [...old].filter(([key]) => !items.has(key)).map(([, item]) => item),
  };
}
