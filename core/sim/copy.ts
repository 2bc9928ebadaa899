/**
 * A deep copy of plain data (objects, arrays, Maps and Sets) for a checkpoint or a fork. Unlike `structuredClone` it
 * shares whatever is frozen, so a long backlog costs one reference for each chunk.
 */
export function copyState<State>(state: State): State {
  const copies = new Map<object, unknown>();

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value) || value instanceof Uint8Array) {
      return value;
    }
    if (!copies.has(value)) copies.set(value, copyContainer(value));
    return copies.get(value);
  }

  function copyContainer(value: object): object {
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Set) return new Set([...value].map(copy));
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copy(item)]));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)]));
  }

  return copy(state) as State;
}
