import type { Message } from '../amqp/message';
import { integerOf } from '../amqp/table';
import type { Settlement } from '../insight/events';
import { type Consumer, MAX_DURATION_MS, MIN_WORK_MS, WORK_HEADER } from '../lab/clients';
import { drawShare } from '../sim/chance';
import { heldByTag, oldestHeld, release } from './inbox';
import { poll } from './polling';
import { publish } from './publishing';
import { type Connected, isActive, send } from './session';
import type { ClientState, Delivery } from './state';
import { setTimer } from './timers';
import { recordSettled, recordWorked } from './tracing';

function workMsFor(client: ClientState, { workMs, jitter }: Consumer, message: Message): number {
  const usualMs = integerOf(message.properties.headers?.[WORK_HEADER]) ?? workMs;
  const variedMs = jitter > 0 ? usualMs * (1 + jitter * (2 * drawShare(client.chance) - 1)) : usualMs;
  return Math.min(Math.max(variedMs, MIN_WORK_MS), MAX_DURATION_MS);
}

/** Starts on the oldest delivery, or asks for one, unless it is busy. */
export function keepConsuming(connected: Connected, consumer: Consumer): void {
  const { world, client, session } = connected;
  if (session.work || !isActive(client)) return;
  const delivery = oldestHeld(session.inbox);
  if (!delivery) {
    if (consumer.mode === 'poll') poll(connected, consumer);
  } else if (!consumer.byHand) {
    const endsAtMs = world.nowMs + workMsFor(client, consumer, delivery.message);
    session.work = { deliveryTag: delivery.deliveryTag, startedAtMs: world.nowMs, endsAtMs };
    setTimer(world, client, 'finish', endsAtMs);
  }
}

export function finishWork(connected: Connected, consumer: Consumer): void {
  const { client, session } = connected;
  const delivery = session.work && heldByTag(session.inbox, session.work.deliveryTag);
  if (!delivery) return;
  const ok = consumer.failShare === 0 || drawShare(client.chance) >= consumer.failShare;
  recordWorked(connected, delivery, ok);
  if (ok) passOn(connected, consumer, delivery.message);
  settle(connected, consumer, delivery, ok ? 'ack' : consumer.onFailure);
}

/** An ack by hand stands for work that went well. */
export function settleByHand(
  connected: Connected,
  consumer: Consumer,
  deliveryTag: number,
  settlement: Settlement,
): void {
  const delivery = heldByTag(connected.session.inbox, deliveryTag);
  if (!delivery) return;
  const ok = settlement === 'ack';
  // With auto-ack the broker cannot be told, so the message has simply failed.
  if (ok || delivery.noAck) recordWorked(connected, delivery, ok);
  if (ok) passOn(connected, consumer, delivery.message);
  settle(connected, consumer, delivery, settlement);
}

export function dropWork({ client, session }: Connected): void {
  session.work = undefined;
  client.timers.finish = undefined;
}

function passOn(connected: Connected, { targets, reply }: Consumer, message: Message): void {
  const { id: parentId, properties, body } = message;
  for (const { exchange, routingKey = message.routingKey } of targets) {
    publish(connected, { parentId, exchange, routingKey, properties, body });
  }
  const { replyTo, correlationId } = properties;
  if (!reply || replyTo === undefined) return;
  publish(connected, {
    parentId,
    exchange: '',
    routingKey: replyTo,
    properties: correlationId === undefined ? {} : { correlationId },
    body: typeof body === 'string' ? `re: ${body}` : body,
  });
}

function settle(connected: Connected, consumer: Consumer, delivery: Delivery, settlement: Settlement): void {
  const { deliveryTag } = delivery;
  release(connected.session.inbox, delivery);
  if (connected.session.work?.deliveryTag === deliveryTag) dropWork(connected);
  if (!delivery.noAck) {
    recordSettled(connected, delivery, settlement);
    if (settlement === 'ack') send(connected, { is: 'basic.ack', deliveryTag });
    else if (settlement === 'requeue') send(connected, { is: 'basic.nack', deliveryTag, requeue: true });
    else send(connected, { is: 'basic.reject', deliveryTag, requeue: false });
  }
  keepConsuming(connected, consumer);
}
