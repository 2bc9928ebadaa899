import type { Message } from '../amqp/message';
import type { QueueRef } from '../broker/queues/queue';
import type { EventDetail } from './events';

// A mirrored queue can have two leaders, and each of them thinks that it has the only copy of a message. The trace must
// still tell of one end for each copy. So a second end is left out, and a copy that goes on after its end does so as
// a new one, which is `revived`. No broker ever reads any of this.

export interface Watched {
  readonly queue: QueueRef;
  readonly message: Message;
  /** What the trace calls it now. */
  tracedId: number;
  /** `dying`: it is on its way to a dead-letter exchange. */
  state: 'open' | 'dying' | 'processed' | 'gone';
  endedAtMs: number;
}

export interface Custody {
  /** By the id that the queue knows. */
  readonly copies: Map<number, Watched>;
  /** When there are this many, it is time to forget those that are over. */
  sweepAtSize: number;
}

export const createCustody = (): Custody => ({ copies: new Map(), sweepAtSize: 0 });

export const hasEnded = ({ state }: Watched): boolean => state === 'processed' || state === 'gone';

export const tracedId = ({ copies }: Custody, copyId: number): number => copies.get(copyId)?.tracedId ?? copyId;

export function watchCopy({ copies }: Custody, queue: QueueRef, copyId: number, message: Message): void {
  if (!copies.has(copyId)) copies.set(copyId, { queue, message, tracedId: copyId, state: 'open', endedAtMs: 0 });
}

/** The copy whose life in a queue the event is about, and the state in which it leaves it. */
function subjectOf(event: EventDetail): [about: { copyId: number } | undefined, state?: Watched['state']] {
  switch (event.type) {
    case 'enqueued':
    case 'requeued':
      return [event];
    case 'delivered':
      return event.noAck ? [event, 'processed'] : [event];
    case 'acked':
      return [event, 'processed'];
    case 'dead-lettered':
      return [event, 'dying'];
    case 'dropped':
      return [event, 'gone'];
    case 'routed':
      return [event.copies.length > 0 ? event.deadLetterOf : undefined, 'gone'];
    default:
      return [undefined];
  }
}

/** Returns the events to record in place of this one, which it may change. */
export function reconcile(
  { copies }: Custody,
  event: EventDetail,
  { nowMs, ids }: { nowMs: number; ids: { copy: number } },
): EventDetail[] {
  const [about, state] = subjectOf(event);
  const copy = about && copies.get(about.copyId);
  if (!copy) return [event];
  const events = [event];
  if (hasEnded(copy)) {
    if (event.type === 'acked' || event.type === 'dropped') return [];
    const { queue, message } = copy;
    const wasProcessed = copy.state === 'processed';
    copy.tracedId = ++ids.copy;
    copy.state = 'open';
    events.unshift({
      type: 'revived',
      vhost: queue.vhost,
      queue: queue.name,
      copyId: copy.tracedId,
      message,
      wasProcessed,
    });
  }
  about.copyId = copy.tracedId;
  copy.state = state ?? copy.state;
  copy.endedAtMs = nowMs;
  return events;
}
