import type { DropCause, EventOf, TraceEvent } from '../../insight/events';
import { bodyOf } from './selector';
import type { ProbeView, Stop } from '../views';

const MAX_STOPS = 10;
const MAX_BODY_LENGTH = 40;

/** What a node's failure does to a message cannot be told from the queue's settings, so it is spelt out. */
const DROPS: Partial<Record<DropCause, Stop['what']>> = {
  'node-down': 'node-down',
  'queue-down': 'queue-down',
  expired: 'expired',
  'transient-message': 'not-persistent',
  'unsynchronised-mirror': 'unsynchronised-mirror',
  'split-brain': 'split-brain',
  retention: 'retention',
};

/** A message that a producer sent, with the events of it and of every message that came of it. */
export interface Probe {
  published: EventOf<'published'>;
  events: TraceEvent[];
}

export function probesIn(events: readonly TraceEvent[]): Probe[] {
  const byMessageId = new Map<number | undefined, Probe>();
  const byOriginId = new Map<number, Probe>();
  for (const event of events) {
    if (!('message' in event)) continue;
    const { id, parentId, origin } = event.message;
    if (event.type === 'published') {
      // What a producer publishes to several targets, or sends again, has one origin.
      const own =
        (origin && byOriginId.get(origin.id)) ?? (event.resend ? undefined : { published: event, events: [] });
      const probe = parentId === undefined ? own : byMessageId.get(parentId);
      if (probe) byMessageId.set(id, probe);
      if (probe && origin) byOriginId.set(origin.id, probe);
    }
    byMessageId.get(id)?.events.push(event);
  }
  return [...new Set(byMessageId.values())];
}

/** Where a probe went, in few enough words for the lesson's panel. */
export function probeView({ published, events }: Probe): ProbeView {
  const stops = events.flatMap((event) => {
    // An RPC client's work on its reply is told by `answered`.
    const stop = event.type === 'worked' && event.client === published.client ? undefined : stopAt(event);
    return stop ? [{ ...stop, afterMs: event.atMs - published.atMs }] : [];
  });
  return {
    body: bodyOf(published.message).slice(0, MAX_BODY_LENGTH).toWellFormed(),
    routingKey: published.message.routingKey,
    stops: stops.slice(0, MAX_STOPS),
    hasMoreStops: stops.length > MAX_STOPS,
  };
}

function stopAt(event: TraceEvent): Omit<Stop, 'afterMs'> | undefined {
  switch (event.type) {
    case 'routed': {
      const { exchange, routingKey } = event.message;
      if (event.copies.length > 0 || event.deadLetterOf) return undefined;
      return exchange === '' ? { what: 'no-queue', place: routingKey } : { what: 'unroutable', place: exchange };
    }
    case 'enqueued':
    case 'requeued':
    case 'dead-lettered':
      return { what: event.type, place: event.queue };
    case 'dropped':
      return { what: DROPS[event.cause] ?? 'dropped', place: event.queue };
    case 'worked':
      return { what: event.ok ? 'processed' : 'failed', place: event.client };
    case 'abandoned':
      return { what: event.noAck ? 'lost-with' : 'abandoned', place: event.client };
    case 'answered':
      return { what: event.requestId === event.message.parentId ? 'answered' : 'mistaken', place: event.client };
    case 'published':
      return event.resend && { what: 'resent', place: event.client };
    case 'confirmed':
      return event.ack ? undefined : { what: 'nacked', place: event.client };
    case 'parked':
      return { what: 'parked', place: event.parkingQueue };
    case 'discarded':
      return { what: event.cause === 'link-cut' ? 'link-cut' : 'discarded', place: event.client };
    case 'relayed':
      return { what: 'relayed', place: event.toVhost };
    case 'returned':
    case 'skipped':
    case 'unanswered':
      return { what: event.type, place: event.client };
    default:
      return undefined;
  }
}
