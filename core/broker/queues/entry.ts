import type { QueuedCopy } from '../../control/views';
import type { Envelope } from '../envelope';
import type { Command, Step } from './queue-type';

/** One copy of a message in a queue. It never changes, so that copies of a world can share it. */
export interface Entry {
  readonly copyId: number;
  readonly envelope: Envelope;
  /** Its place in the order of arrival. */
  readonly position: number;
  readonly enqueuedAtMs: number;
  readonly expiresAtMs: number | undefined;
  readonly redelivered: boolean;
}

/** The shorter of the queue's TTL and the message's own counts. */
export function createEntry({ copyId, envelope }: Command<'enqueue'>, position: number, { nowMs, queue }: Step): Entry {
  const { expiration } = envelope.message.properties;
  const ttlMs = Math.min(queue.config.messageTtlMs, expiration === undefined ? Infinity : Number(expiration));
  const expiresAtMs = ttlMs === Infinity ? undefined : nowMs + ttlMs;
  return { copyId, envelope, position, enqueuedAtMs: nowMs, expiresAtMs, redelivered: false };
}

export const bytesOf = (entry: Entry): number => entry.envelope.message.bodyBytes;

export function* unackedEntries({ unacked }: { unacked: { values(): Iterable<{ entry: Entry }> } }): Generator<Entry> {
  for (const { entry } of unacked.values()) yield entry;
}

/** Reads no more entries than it skips and shows. */
export function viewEntries(
  entries: Iterable<Entry & { returnCount?: number }>,
  limit: number,
  skipped = 0,
): QueuedCopy[] {
  const shown: QueuedCopy[] = [];
  let index = 0;
  for (const entry of entries) {
    if (shown.length >= limit) break;
    if (index++ < skipped) continue;
    const { envelope, copyId, position, enqueuedAtMs, expiresAtMs, redelivered } = entry;
    const deliveryCount = entry.returnCount ?? envelope.deliveryCount;
    shown.push({ message: envelope.message, copyId, position, enqueuedAtMs, expiresAtMs, redelivered, deliveryCount });
  }
  return shown;
}
