import { type Log, append, appendPacking, createLog, firstItem, itemAt, takeFirst } from '../../../sim/log';
import { type Entry, bytesOf } from '../entry';
import type { Step } from '../queue-type';

/** Roughly what the headers of its chunk and its AMQP 1.0 encoding add to a message on disk. */
const OVERHEAD_BYTES = 130;

interface Segment {
  /** The place in the log after its last message. */
  readonly end: number;
  readonly bytes: number;
  readonly closedAtMs: number;
}

/** A stream as it is on disk. An entry's position is its offset. */
export interface Segments {
  readonly entries: Log<Entry>;
  readonly closed: Log<Segment>;
  /** The size of the segment that is being written, and of all of them. */
  openBytes: number;
  bytes: number;
}

export const createSegments = (): Segments => ({ entries: createLog(), closed: createLog(), openBytes: 0, bytes: 0 });

/** Only whole segments go, and never the open one, so a stream holds more than its limits say. */
export function applyRetention(segments: Segments, { nowMs, queue, effects }: Step): void {
  const { entries, closed } = segments;
  const { maxLengthBytes, maxAgeMs } = queue.config;
  for (let oldest = firstItem(closed); oldest; oldest = firstItem(closed)) {
    if (segments.bytes <= maxLengthBytes && nowMs - oldest.closedAtMs <= maxAgeMs) return;
    takeFirst(closed);
    segments.bytes -= oldest.bytes;
    while (entries.start < oldest.end) {
      const entry = takeFirst(entries);
      if (entry) effects.push({ type: 'dropped', entry, cause: 'retention' });
    }
  }
}

/** Returns whether that filled a segment, which is when retention is looked at. */
export function write(segments: Segments, entry: Entry, { nowMs, queue }: Step): boolean {
  const bytes = bytesOf(entry) + OVERHEAD_BYTES;
  appendPacking(segments.entries, entry);
  segments.bytes += bytes;
  segments.openBytes += bytes;
  if (segments.openBytes < queue.config.maxSegmentBytes) return false;
  append(segments.closed, { end: segments.entries.end, bytes: segments.openBytes, closedAtMs: nowMs });
  segments.openBytes = 0;
  return true;
}

/** Each new segment starts with a record of the broker's own, which takes up an offset. */
export const nextOffset = ({ entries, closed }: Segments): number => entries.end + closed.end;

/** The place in the log of the first message that has at least this offset or time. */
export function seek({ entries }: Segments, field: 'position' | 'enqueuedAtMs', least: number): number {
  let [low, high] = [entries.start, entries.end];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((itemAt(entries, middle)?.[field] ?? Infinity) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
