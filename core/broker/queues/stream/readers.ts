import { withHeaders } from '../../../amqp/message';
import { type FieldTable, bareValue, fieldOf, int64, integerOf, isList, wireType } from '../../../amqp/table';
import { itemAt } from '../../../sim/log';
import { fromTimestamp } from '../../wall-clock';
import { parseAgeMs } from '../arguments';
import type { Entry } from '../entry';
import type { Step, Subscription } from '../queue-type';
import { deliveryTo } from '../step';
import { type Segments, offsetAt } from './segments';

/** A consumer of a stream. It has its own place, and an ack only makes room for the next message. */
export interface Reader {
  readonly subscription: Subscription;
  /** By copy id. */
  readonly unacked: Map<number, Entry>;
  nextOffset: number;
}

function firstOffset(segments: Segments, table: FieldTable, nowMs: number): number {
  const { start, end } = segments.entries;
  const wanted = fieldOf(table, 'x-stream-offset') ?? 'next';
  if (wanted === 'first') return start;
  if (wanted === 'last') return end - 1;
  if (wireType(wanted) === 'timestamp') return offsetAt(segments, fromTimestamp(Number(bareValue(wanted))));
  const ageMs = parseAgeMs(wanted);
  return ageMs === undefined ? (integerOf(wanted) ?? end) : offsetAt(segments, nowMs - ageMs);
}

export const createReader = (segments: Segments, subscription: Subscription, nowMs: number): Reader => ({
  subscription,
  unacked: new Map(),
  nextOffset: firstOffset(segments, subscription.arguments, nowMs),
});

function passesFilter(table: FieldTable, { envelope }: Entry): boolean {
  const filter = fieldOf(table, 'x-stream-filter');
  const wanted = typeof filter === 'string' ? [filter] : filter;
  if (!isList(wanted)) return true;
  const value = fieldOf(envelope.message.properties.headers, 'x-stream-filter-value');
  return value === undefined ? fieldOf(table, 'x-stream-match-unfiltered') === true : wanted.includes(value);
}

export function read({ entries }: Segments, reader: Reader, step: Step): void {
  const { subscription, unacked } = reader;
  reader.nextOffset = Math.max(reader.nextOffset, entries.start);
  while (unacked.size < subscription.prefetch) {
    const entry = itemAt(entries, reader.nextOffset);
    if (!entry) return;
    reader.nextOffset++;
    if (!passesFilter(subscription.arguments, entry)) continue;
    const message = withHeaders(entry.envelope.message, { 'x-stream-offset': int64(entry.position) });
    step.effects.push(deliveryTo(step, { subscription, held: unacked.size }, entry, message, 'stream'));
    unacked.set(entry.copyId, entry);
  }
}
