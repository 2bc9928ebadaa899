import type { FieldTable } from '../../amqp/table';
import { type Side, ackModeOf } from './plan';
import { type Linked, request } from './session';
import type { Request } from './state';

/** A queue that exists is taken as it is. */
export function ensureQueue(side: Side, queue: string, table: FieldTable, durable = true): Request {
  const method = { is: 'queue.declare', queue, durable, arguments: table } as const;
  return { side, method: { ...method, passive: true }, orElse: method };
}

export function consume(linked: Linked, consumerTag: string, table: FieldTable): void {
  const { relay, session } = linked;
  const noAck = ackModeOf(relay.plan) === 'no-ack';
  session.consuming = true;
  request(linked, {
    side: 'source',
    method: { is: 'basic.consume', queue: session.queue, consumerTag, noAck, arguments: table },
  });
}
