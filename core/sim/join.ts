const MAX_KNOWN = 10_000;

const known = new Map<string, Map<string, string>>();
let knownCount = 0;

/** The two texts as one key. It gives the very same string again, which V8 then need not hash or compare anew. */
export function joinKey(first: string, second: string): string {
  const found = known.get(first)?.get(second);
  if (found !== undefined) return found;
  if (knownCount++ % MAX_KNOWN === 0) known.clear();
  const key = `${first}\n${second}`;
  known.set(first, (known.get(first) ?? new Map<string, string>()).set(second, key));
  return key;
}
