import { weightOf } from '../amqp/message';
import { type ItemKey, declaredKey } from '../lab/keys';
import { type Log, append, createLog, itemAt, itemsFrom, latestOf, logLength, takeFirst } from '../sim/log';
import { measure } from './charts/meter';
import { type Custody, createCustody, reconcile } from './custody';
import type { DeleteCause, DetailOf, EventDetail, TraceEvent } from './events';
import type { Instruments } from './instruments';
import { account } from './ledger';
import { type Ledger, createLedger } from './ledger-state';
import { abridgedTap } from './sequence/tap';

const KEPT_EVENTS = 100_000;
/** An event keeps its message's body alive, so fewer are kept when bodies are large. */
const KEPT_BYTES = 200e6;
/** A program's tests may declare and delete queues with new names for days. */
export const KEPT_DELETIONS = 10_000;

export interface Trace {
  events: Log<TraceEvent>;
  /** How many events are kept. Older ones still count in the ledger. */
  limit: number;
  /** How many have passed since the limit was set to 0, which is for good. */
  unkeptCount: number;
  keptBytes: number;
  ledger: Ledger;
  custody: Custody;
  /** The last event after which there may be other exchanges, queues, bindings, policies or nodes than before. */
  lastReshapingId: number;
  /** Why each exchange and queue that is gone went, for the latest of them. */
  deletions: Map<ItemKey, DeleteCause>;
  instruments: Instruments | undefined;
}

interface Traced {
  nowMs: number;
  causeId: number;
  ids: { copy: number };
  trace: Trace;
}

export const createTrace = (): Trace => ({
  events: createLog(),
  limit: KEPT_EVENTS,
  unkeptCount: 0,
  keptBytes: 0,
  ledger: createLedger(),
  custody: createCustody(),
  lastReshapingId: 0,
  deletions: new Map(),
  instruments: undefined,
});

export const lastEventId = (trace: Trace): number => trace.events.end + trace.unkeptCount;

/** The events after the one with this id, oldest first. */
export const eventsAfter = (trace: Trace, id: number): Iterable<TraceEvent> => itemsFrom(trace.events, id);

const publishedBytes = (event?: TraceEvent): number => (event?.type === 'published' ? weightOf(event.message) : 0);

export const eventWithId = (trace: Trace, id: number): TraceEvent | undefined => itemAt(trace.events, id - 1);

/** The trace with only its latest events, and half as many frames. The two share all else. */
export function abridgedTrace(trace: Trace, eventCount: number): Trace {
  const events = latestOf(trace.events, eventCount);
  const keptBytes = [...itemsFrom(events)].reduce((sum, event) => sum + publishedBytes(event), 0);
  const { instruments } = trace;
  return {
    ...trace,
    events,
    keptBytes,
    instruments: instruments && { ...instruments, tap: abridgedTap(instruments.tap, eventCount / 2) },
  };
}

/** Takes `detail` over, and makes it the cause of whatever follows in this task. */
export function record(world: Traced, detail: EventDetail): void {
  const { custody } = world.trace;
  if (custody.copies.size === 0) return write(world, detail);
  for (const event of reconcile(custody, detail, world)) write(world, event);
}

function write(world: Traced, detail: EventDetail): void {
  const { trace } = world;
  const id = lastEventId(trace) + 1;
  if (trace.limit > 0 || trace.instruments) keep(world, detail, id);
  else trace.unkeptCount++;
  world.causeId = id;
  switch (detail.type) {
    case 'declared':
    case 'deleted':
      noteDeletion(trace, detail);
      trace.lastReshapingId = id;
      break;
    case 'bound':
    case 'unbound':
    case 'policy-set':
    case 'policy-deleted':
    case 'access':
    case 'node':
    case 'partitioned':
    case 'healed':
    case 'relay':
      trace.lastReshapingId = id;
      break;
    default:
      account(trace.ledger, detail, id);
  }
}

function keep({ trace, nowMs, causeId }: Traced, detail: EventDetail, id: number): void {
  // Stamped in place: a spread would double the cost of the hottest call in the engine.
  const event = detail as TraceEvent;
  event.id = id;
  event.atMs = nowMs;
  event.causeId = causeId;
  append(trace.events, event);
  trace.keptBytes += publishedBytes(event);
  while (logLength(trace.events) > trace.limit || trace.keptBytes > KEPT_BYTES) {
    trace.keptBytes -= publishedBytes(takeFirst(trace.events));
  }
  if (trace.instruments) measure(trace.instruments.meter, event);
}

function noteDeletion({ deletions }: Trace, event: DetailOf<'declared' | 'deleted'>): void {
  const key = declaredKey(event.kind, event.vhost, event.name);
  // An exclusive queue is never part of a lab, so nobody asks where it went.
  if (event.type === 'deleted' && event.cause !== 'owner-left') deletions.set(key, event.cause);
  else deletions.delete(key);
  if (deletions.size <= KEPT_DELETIONS) return;
  const [oldest = key] = deletions.keys();
  deletions.delete(oldest);
}
