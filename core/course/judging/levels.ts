import type { TraceEvent } from '../../insight/events';
import type { Level } from '../schema/checks';
import { matcher } from './selector';

/** What rises and falls as messages move. It is folded from the trace, so every moment of a run can be asked about. */
interface Gauge {
  /** Whether the event puts its copy among those that are counted, or takes it out. */
  counts(event: TraceEvent): boolean | undefined;
  per: 'queue' | 'client';
}

function stateInQueue(event: TraceEvent): 'ready' | 'unacked' | 'gone' | undefined {
  switch (event.type) {
    case 'enqueued':
    case 'requeued':
      return 'ready';
    case 'delivered':
      if (event.because === 'stream') return undefined;
      return event.noAck ? 'gone' : 'unacked';
    case 'dead-lettered':
    case 'dropped':
      return 'gone';
    default:
      return undefined;
  }
}

const inQueue = (wanted: 'ready' | 'unacked'): Gauge => ({
  per: 'queue',
  counts(event) {
    // An ack leaves a message in a stream.
    if (event.type === 'acked') return wanted === 'unacked' ? false : undefined;
    const state = stateInQueue(event);
    return state && state === wanted;
  },
});

const IN_HAND: Gauge = {
  per: 'client',
  counts(event) {
    if (event.type === 'received') return true;
    const isDone = (event.type === 'worked' || event.type === 'skipped') && event.noAck;
    return isDone || event.type === 'settled' || event.type === 'abandoned' ? false : undefined;
  },
};

const GAUGES: Record<Level, Gauge> = {
  ready: inQueue('ready'),
  unacked: inQueue('unacked'),
  held: IN_HAND,
  working: IN_HAND,
};

export interface Scope {
  queue?: string[] | undefined;
  client?: string[] | undefined;
}

/** The count in each queue or client that has any, at the end of a moment. */
interface Moment {
  atMs: number;
  lastId: number;
  counts: ReadonlyMap<string, { size: number }>;
}

/** Each moment is good until the next is taken. What comes and goes within one, as at a length limit, never shows. */
export function* momentsOf(events: Iterable<TraceEvent>, level: Level, { queue, client }: Scope): Generator<Moment> {
  const gauge = GAUGES[level];
  const isMeant = matcher({ ...(queue && { queue }), ...(client && gauge.per === 'client' && { client }) });
  const counts = new Map<string, Set<number>>();
  let last: TraceEvent | undefined;
  for (const event of events) {
    if (last && event.atMs > last.atMs) yield { atMs: last.atMs, lastId: last.id, counts };
    last = event;
    const isCounted = gauge.counts(event);
    if (isCounted === undefined || !('copyId' in event && 'queue' in event) || !isMeant(event)) continue;
    const place = gauge.per === 'client' && 'client' in event ? event.client : event.queue;
    const copies = counts.get(place) ?? new Set();
    if (isCounted) copies.add(event.copyId);
    else copies.delete(event.copyId);
    if (copies.size > 0) counts.set(place, copies);
    else counts.delete(place);
  }
  if (last) yield { atMs: last.atMs, lastId: last.id, counts };
}
