import { type Message, PERSISTENT, type Properties, createMessage } from '../amqp/message';
import type { ServerMethod } from '../amqp/methods';
import { record } from '../insight/trace';
import { arrivalMs } from '../sim/link';
import { type Connected, send } from './session';

export type Outgoing = Omit<Message, 'id' | 'bodyBytes'>;

function withDeliveryMode(properties: Properties, persistent: boolean): Properties {
  if (persistent) return { ...properties, deliveryMode: PERSISTENT };
  return properties.deliveryMode === PERSISTENT ? { ...properties, deliveryMode: 1 } : properties;
}

export function publish(connected: Connected, outgoing: Outgoing): Message {
  const { world, client, session } = connected;
  const { name, vhost, persistent, confirms, mandatory } = client.config;
  const { parentId, exchange, routingKey, body } = outgoing;
  const properties = withDeliveryMode(outgoing.properties, persistent);
  const message = createMessage({ id: ++world.ids.message, parentId, exchange, routingKey, properties, body });
  const arrivesMs = arrivalMs(world, session.socket.toNode, 1);
  record(world, { type: 'published', vhost, message, client: name, confirms, mandatory, arrivesMs });
  send(connected, { is: 'basic.publish', message, mandatory });
  client.counts.published++;
  if (confirms) session.unconfirmed.add(++session.publishCount);
  return message;
}

export function takeConfirm(
  { client, session }: Connected,
  confirm: Extract<ServerMethod, { is: 'basic.ack' | 'basic.nack' }>,
): void {
  const { deliveryTag, multiple } = confirm;
  const count = confirm.is === 'basic.ack' ? 'confirmed' : 'nacked';
  for (let tag = multiple ? session.confirmedUpTo + 1 : deliveryTag; tag <= deliveryTag; tag++) {
    if (session.unconfirmed.delete(tag)) client.counts[count]++;
  }
  if (multiple) session.confirmedUpTo = Math.max(session.confirmedUpTo, deliveryTag);
}
