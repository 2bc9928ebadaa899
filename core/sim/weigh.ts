import { Packed } from './pack';

/** Roughly what V8 takes. A shared item is mostly an event, with its part of a message. */
const BYTES = { object: 40, field: 8, mapEntry: 48, sharedItem: 260 };

type Shared = readonly unknown[] | Packed<unknown> | ReadonlyMap<unknown, unknown>;

export interface Weight {
  /** What a copy has to itself, with the text and bytes that it points to. */
  ownBytes: number;
  /** The frozen chunks and maps that it shares with other copies. */
  shared: Set<Shared>;
}

/** Estimates the memory of plain data, as `copyState` would divide it. */
export function weigh(state: unknown): Weight {
  const seen = new Set<object>();
  const weight: Weight = { ownBytes: 0, shared: new Set() };

  function visit(value: unknown): void {
    weight.ownBytes += BYTES.field;
    if (typeof value === 'string') weight.ownBytes += value.length;
    if (typeof value !== 'object' || value === null) return;
    if (Object.isFrozen(value)) {
      if (!(Array.isArray(value) || value instanceof Packed || value instanceof Map)) return;
      weight.shared.add(value as Shared);
      // The note of it here takes room too.
      weight.ownBytes += BYTES.mapEntry;
    } else if (!seen.has(value)) visitContainer(value);
  }

  function visitContainer(value: object): void {
    seen.add(value);
    weight.ownBytes += BYTES.object;
    if (value instanceof Uint8Array) weight.ownBytes += value.length;
    else if (value instanceof Map || value instanceof Set) {
      weight.ownBytes += value.size * BYTES.mapEntry;
      value.forEach(visit);
    } else (Array.isArray(value) ? value : Object.values(value)).forEach(visit);
  }

  visit(state);
  return weight;
}

/** The memory that the first keeps alive and the second does not. */
export function bytesBeyond(weight: Weight, other: Weight): number {
  let items = 0;
  for (const part of weight.shared) if (!other.shared.has(part)) items += 'size' in part ? part.size : part.length;
  return weight.ownBytes + items * BYTES.sharedItem;
}
