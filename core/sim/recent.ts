/** A `Recent` remembers at least this many of its latest keys, and at most twice as many. */
export const RECENT_KEYS = 20_000;

/** A map that forgets. Its older half is frozen, so copies of a world share it; values must therefore never change. */
export interface Recent<Key, Value> {
  newer: Map<Key, Value>;
  older: ReadonlyMap<Key, Value>;
}

export const createRecent = <Key, Value>(): Recent<Key, Value> => ({ newer: new Map(), older: new Map() });

export const recall = <Key, Value>({ newer, older }: Recent<Key, Value>, key: Key): Value | undefined =>
  newer.get(key) ?? older.get(key);

export function remember<Key, Value>(recent: Recent<Key, Value>, key: Key, value: Value): void {
  if (recent.newer.set(key, value).size < RECENT_KEYS) return;
  recent.older = Object.freeze(recent.newer);
  recent.newer = new Map();
}
