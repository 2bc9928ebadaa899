import { Packed } from './pack';

const CHUNK_SIZE = 256;
/** A log that is no longer than this is soon read, and not worth packing. */
const FEW_CHUNKS = 40;

/**
 * A first-in, first-out sequence for backlogs and histories. Full chunks are frozen, so copies of a world share them;
 * items must therefore never change once appended. An item keeps its position for as long as it is in the log.
 */
export interface Log<Item> {
  chunks: (Item[] | Packed<Item>)[];
  /** The position of the first item of `chunks[0]`. */
  base: number;
  /** The position of the oldest item that is still there. */
  start: number;
  /** The position that the next item gets. */
  end: number;
}

export const createLog = <Item>(): Log<Item> => ({ chunks: [], base: 0, start: 0, end: 0 });

export const logLength = (log: Log<unknown>): number => log.end - log.start;

export function append<Item>(log: Log<Item>, item: Item): void {
  const tail = log.end % CHUNK_SIZE === 0 ? undefined : log.chunks[log.chunks.length - 1];
  if (!Array.isArray(tail)) log.chunks.push([item]);
  else if (tail.push(item) === CHUNK_SIZE) Object.freeze(tail);
  log.end++;
}

/** For what may pile up by the million, and is never told apart by identity. */
export function appendPacking<Item>(log: Log<Item>, item: Item): void {
  const { chunks } = log;
  const full = log.end % CHUNK_SIZE === 0 && chunks.length > FEW_CHUNKS && chunks.at(-1);
  if (Array.isArray(full)) chunks[chunks.length - 1] = new Packed(full);
  append(log, item);
}

function itemsOf<Item>(chunk: Item[] | Packed<Item>): Item[] {
  return Array.isArray(chunk) ? chunk : (Object.freeze(chunk.unpack()) as Item[]);
}

export function itemAt<Item>(log: Log<Item>, position: number): Item | undefined {
  if (position < log.start || position >= log.end) return undefined;
  const chunk = log.chunks[Math.floor((position - log.base) / CHUNK_SIZE)];
  return Array.isArray(chunk) ? chunk[position % CHUNK_SIZE] : chunk?.at(position % CHUNK_SIZE);
}

export const firstItem = <Item>(log: Log<Item>): Item | undefined => itemAt(log, log.start);

export function takeFirst<Item>(log: Log<Item>): Item | undefined {
  const item = firstItem(log);
  if (item === undefined) return undefined;
  if (++log.start - log.base === CHUNK_SIZE) {
    log.chunks.shift();
    log.base += CHUNK_SIZE;
    // The head is read again and again.
    if (log.chunks[0]) log.chunks[0] = itemsOf(log.chunks[0]);
  }
  return item;
}

/** Drops the items before this position. */
export function dropBefore(log: Log<unknown>, position: number): void {
  log.start = Math.min(Math.max(log.start, position), log.end);
  const count = Math.floor((log.start - log.base) / CHUNK_SIZE);
  if (count === 0) return;
  log.chunks.splice(0, count);
  log.base += count * CHUNK_SIZE;
}

/** Another log, with only the latest items in their places. */
export function latestOf<Item>(log: Log<Item>, count: number): Log<Item> {
  const latest = { ...log, chunks: log.chunks.map((chunk) => (Object.isFrozen(chunk) ? chunk : [...itemsOf(chunk)])) };
  dropBefore(latest, log.end - count);
  return latest;
}

/** Drops the items from this position on. */
export function truncate(log: Log<unknown>, position: number): void {
  const [tail = []] = log.chunks.splice(Math.floor((position - log.base) / CHUNK_SIZE));
  if (position % CHUNK_SIZE > 0) log.chunks.push(itemsOf(tail).slice(0, position % CHUNK_SIZE));
  log.end = position;
}

export function* itemsFrom<Item>(log: Log<Item>, position: number = log.start): Generator<Item> {
  for (let at = Math.max(position, log.start); at < log.end; at++) yield itemAt(log, at) as Item;
}
