import { IdMap } from './id-map';

/**
 * A deep copy of plain data (objects, arrays, Maps and Sets) for a checkpoint or a fork. Unlike `structuredClone` it
 * shares whatever is frozen, so a long backlog costs one reference for each chunk.
 */
export function copyState<State>(state: State): State {
  const copies = new Map<object, object>();

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value) || value instanceof Uint8Array) {
      return value;
    }
    let known = copies.get(value);
    if (!known) copies.set(value, (known = copyContainer(value)));
    return known;
  }

  function copyContainer(value: object): object {
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Set) return new Set(Array.from(value, copy));
    if (value instanceof Map) {
      const map = new Map<unknown, unknown>();
      value.forEach((item, key) => map.set(key, copy(item)));
      return map;
    }
    const fields: Record<string, unknown> = { ...value };
    for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
    return value instanceof IdMap ? Object.assign(new IdMap(), fields) : fields;
  }

  return copy(state) as State;
}
