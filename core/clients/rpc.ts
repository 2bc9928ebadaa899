import { DIRECT_REPLY_TO } from '../amqp/message';
import { record } from '../insight/trace';
import type { Rpc } from '../lab/clients';
import { release } from './inbox';
import { publish } from './publishing';
import type { Connected } from './session';
import type { Delivery, Outgoing, Session } from './state';
import { setTimer } from './timers';
import { recordWorked } from './tracing';

export function replyQueueOf(session: Session, rpc: Rpc): string | undefined {
  if (rpc.replyTo === 'exclusive') return session.ownQueue?.name;
  return rpc.replyTo === 'direct' ? DIRECT_REPLY_TO : rpc.replyQueue;
}

export function call(connected: Connected, rpc: Rpc, outgoing: Outgoing): void {
  const { world, client, session } = connected;
  const correlationId = `call-${world.ids.message + 1}`;
  const replyTo = replyQueueOf(session, rpc);
  const properties = { ...outgoing.properties, replyTo, ...(rpc.correlate && { correlationId }) };
  const request = publish(connected, { ...outgoing, properties });
  session.calls.set(correlationId, { request, sentAtMs: world.nowMs });
  if (client.timers['give-up'] === undefined) setTimer(world, client, 'give-up', world.nowMs + rpc.timeoutMs);
}

export function takeReply(connected: Connected, rpc: Rpc, delivery: Delivery): void {
  const { world, client, session } = connected;
  const { message } = delivery;
  const correlationId = (rpc.correlate ? message.properties.correlationId : session.calls.keys().next().value) ?? '';
  const open = session.calls.get(correlationId);
  session.calls.delete(correlationId);
  release(session.inbox, delivery);
  // A reply to no open call is thrown away.
  recordWorked(connected, delivery, open !== undefined);
  if (open) client.counts.answered++;
  const { vhost, name } = client.config;
  const waitedMs = open ? world.nowMs - open.sentAtMs : 0;
  record(world, { type: 'answered', vhost, message, client: name, requestId: open?.request.id, waitedMs });
}

/** Gives up on the calls that have waited this long, and waits for the next one to. */
export function giveUpCalls({ world, client, session }: Connected, timeoutMs: number): void {
  const { vhost, name } = client.config;
  for (const [correlationId, { request, sentAtMs }] of session.calls) {
    if (sentAtMs + timeoutMs > world.nowMs) {
      setTimer(world, client, 'give-up', sentAtMs + timeoutMs);
      return;
    }
    session.calls.delete(correlationId);
    client.counts.unanswered++;
    record(world, { type: 'unanswered', vhost, message: request, client: name });
  }
}
