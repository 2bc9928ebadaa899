import { type Message, PERSISTENT, type Properties, TRANSIENT, createMessage } from '../amqp/message';
import type { Resend } from '../insight/events';
import { record } from '../insight/trace';
import { transactionOf } from '../lab/clients';
import { assert } from '../sim/assert';
import { arrivalMs } from '../sim/link';
import { type Connected, send, socketOf } from './session';
import type { ChannelState, Outgoing } from './state';
import { endTransaction } from './transactions';

interface Manner {
  /** The first one, unless it is given. */
  channel?: ChannelState;
  resend?: Resend;
  /** It stands for a delivery that is being parked, and so keeps that one's delivery mode. */
  parked?: true;
}

function withDeliveryMode(properties: Properties, persistent: boolean): Properties {
  if (persistent === (properties.deliveryMode === PERSISTENT)) return properties;
  return { ...properties, deliveryMode: persistent ? PERSISTENT : TRANSIENT };
}

export function publish(connected: Connected, outgoing: Outgoing, manner: Manner = {}): Message {
  const { world, client, session } = connected;
  const { name, vhost, persistent, confirms, mandatory } = client.config;
  const { channel = session.channels[0], resend, parked } = manner;
  assert(channel, 'a client published before it had a channel');
  const { parentId, origin, exchange, routingKey, body } = outgoing;
  const properties = parked ? outgoing.properties : withDeliveryMode(outgoing.properties, persistent);
  const message = createMessage({ id: ++world.ids.message, parentId, origin, exchange, routingKey, properties, body });
  const arrivesMs = arrivalMs(world, socketOf(session, channel.number).toNode, 1);
  const transaction = transactionOf(client.config);
  const transactional = transaction !== undefined;
  record(world, {
    type: 'published',
    vhost,
    message,
    client: name,
    confirms,
    transactional,
    mandatory,
    arrivesMs,
    resend,
    parked,
  });
  send(connected, { is: 'basic.publish', message, mandatory }, channel.number);
  client.counts.published++;
  if (confirms) channel.unconfirmed.set(++channel.publishCount, null);
  if (transaction && ++channel.uncommittedCount >= transaction.batchSize)
    endTransaction(connected, channel, transaction);
  return message;
}
