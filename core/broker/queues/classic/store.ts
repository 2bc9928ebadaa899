import { PERSISTENT } from '../../../amqp/message';
import { type Log, appendPacking, createLog, firstItem, itemsFrom, logLength, takeFirst } from '../../../sim/log';
import type { Entry } from '../entry';

/** How long a write that nobody waits for may sit in a buffer. */
const FLUSH_DELAY_MS = 200;
const FEW_HOLES = 1024;

/** The persistent messages of a durable classic queue, ready or unacked, as they are on disk. */
export interface Store {
  readonly durable: boolean;
  written: Log<Entry>;
  /** The positions of the written entries that have since left the queue. */
  readonly holes: Set<number>;
  /** Everything before this position is safe, because a confirm had to wait for it. */
  flushedBefore: number;
  /** The positions of the redelivered entries. Only an orderly stop gets to write this down. */
  redelivered: Set<number> | undefined;
}

export const createStore = (durable: boolean): Store => ({
  durable,
  written: createLog(),
  holes: new Set(),
  flushedBefore: 0,
  redelivered: undefined,
});

export const isStored = (store: Store, entry: Entry): boolean =>
  store.durable && entry.envelope.message.properties.deliveryMode === PERSISTENT;

export const isFlushed = (store: Store, entry: Entry, nowMs: number): boolean =>
  entry.position < store.flushedBefore || entry.enqueuedAtMs + FLUSH_DELAY_MS <= nowMs;

export function write(store: Store, entry: Entry, flush: boolean): void {
  if (!isStored(store, entry)) return;
  appendPacking(store.written, entry);
  if (flush) store.flushedBefore = entry.position + 1;
}

export function* storedEntries({ written, holes }: Store): Generator<Entry> {
  for (const entry of itemsFrom(written)) if (!holes.has(entry.position)) yield entry;
}

export const storedCount = ({ written, holes }: Store): number => logLength(written) - holes.size;

function compact(store: Store): void {
  const kept = createLog<Entry>();
  for (const entry of storedEntries(store)) appendPacking(kept, entry);
  store.written = kept;
  store.holes.clear();
}

export function erase(store: Store, entry: Entry): void {
  if (!isStored(store, entry)) return;
  const { written, holes } = store;
  if (firstItem(written)?.position === entry.position) takeFirst(written);
  else holes.add(entry.position);
  while (holes.size > 0 && holes.delete(firstItem(written)?.position ?? -1)) takeFirst(written);
  if (holes.size > FEW_HOLES && holes.size * 2 > logLength(written)) compact(store);
}
