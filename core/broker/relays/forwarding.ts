import type { Message } from '../../amqp/message';
import type { DeliveryFields, ServerMethod } from '../../amqp/methods';
import { record } from '../../insight/trace';
import { arrivalMs } from '../../sim/link';
import { copiedDownstream } from './federated-exchange';
import { movedDownstream } from './federated-queue';
import { ackModeOf } from './plan';
import { type Linked, abandon, send } from './session';
import { finishIfDone, shovelled } from './shovel';

/** No link is instant, or a message that goes round in a circle would stop the clock at pace 0. */
const LEAST_HOP_MS = 1;

function rewritten(linked: Linked, delivery: DeliveryFields): Message {
  const { kind, settings } = linked.relay.plan;
  if (kind === 'shovel') return shovelled(linked, delivery.message);
  const message = (kind === 'federated-queue' ? movedDownstream : copiedDownstream)(linked, delivery);
  const { userId, ...anonymous } = message.properties;
  return userId === undefined || settings['trust-user-id'] === true ? message : { ...message, properties: anonymous };
}

function settle(linked: Linked, { deliveryTag, message, copy }: DeliveryFields, settlement: 'ack' | 'requeue'): void {
  const { socket, place } = linked.session.source;
  const { world } = linked;
  const arrivesMs = arrivalMs(world, socket.toNode, 1);
  record(world, {
    type: 'settled',
    vhost: place.vhost,
    message,
    ...copy,
    client: socket.client,
    settlement,
    arrivesMs,
  });
  if (settlement === 'ack') send(linked, 'source', { is: 'basic.ack', deliveryTag });
  else send(linked, 'source', { is: 'basic.nack', deliveryTag, requeue: true });
}

/** Publishes a delivery at the destination. It is still the same message to the trace, so its story goes on. */
export function forward(linked: Linked, delivery: DeliveryFields): void {
  const { world, relay, session } = linked;
  const { source, destination } = session;
  if (session.remaining <= 0) return abandon(world, source.socket, delivery);
  const { name: client } = relay.plan;
  const ackMode = ackModeOf(relay.plan);
  const hop = { by: client, ackMode, copyId: delivery.copy.copyId };
  // A link that breaks before the ack sends it again, which the ledger has to know to count duplicates.
  const origin = delivery.message.origin && { ...delivery.message.origin, kept: true };
  const message = Object.freeze({ ...rewritten(linked, delivery), origin, hop });
  const { toNode } = destination.socket;
  toNode.lastArrivalMs = Math.max(toNode.lastArrivalMs, world.nowMs + LEAST_HOP_MS);
  record(world, {
    type: 'relayed',
    vhost: source.place.vhost,
    ...delivery.copy,
    client,
    noAck: ackMode === 'no-ack',
    toVhost: destination.place.vhost,
    message,
    arrivesMs: arrivalMs(world, toNode, 1),
  });
  send(linked, 'destination', { is: 'basic.publish', message });
  relay.forwardedCount++;
  session.remaining--;
  if (ackMode === 'on-confirm') session.unconfirmed.set(++session.publishCount, delivery);
  else if (ackMode === 'on-publish') settle(linked, delivery, 'ack');
  finishIfDone(linked);
}

/** What the destination nacks goes back to the source, and so comes again. */
export function takeConfirm(linked: Linked, confirm: Extract<ServerMethod, { is: 'basic.ack' | 'basic.nack' }>): void {
  const { unconfirmed } = linked.session;
  const { deliveryTag, multiple } = confirm;
  for (const number of multiple ? [...unconfirmed.keys()].filter((each) => each <= deliveryTag) : [deliveryTag]) {
    const delivery = unconfirmed.get(number);
    unconfirmed.delete(number);
    if (delivery) settle(linked, delivery, confirm.is === 'basic.ack' ? 'ack' : 'requeue');
  }
  finishIfDone(linked);
}
