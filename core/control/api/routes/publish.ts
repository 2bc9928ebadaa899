import { toUint8Array } from 'js-base64';
import { type Message, byteLength, createMessage } from '../../../amqp/message';
import type { FieldValue } from '../../../amqp/table';
import { isBase64 } from '../../../broker/access/passwords';
import { record } from '../../../insight/trace';
import { ChannelClosed, type DirectChannel, withChannel } from '../../direct-connection';
import { textFrom } from '../../json-values';
import { Rejection } from '../../rejection';
import { bodyOf } from '../body';
import type { ApiResponse } from '../messages';
import { propertiesFrom, shortString } from '../properties';
import { channelFailure, json, needed, unavailable } from '../replies';
import { API_CLIENT, type Visit, vhostIn } from '../route';
import { exchangeName } from './exchanges';

function payloadFrom(given: FieldValue, encoding: FieldValue): Message['body'] {
  const payload = textFrom(given, 'payload_not_string');
  if (encoding === 'string') return payload.toWellFormed();
  if (encoding !== 'base64') throw new Rejection(['unsupported_encoding', encoding]);
  const compact = payload.replace(/\s/g, '');
  if (!isBase64(compact)) throw new Rejection(['not_base64', payload]);
  return toUint8Array(compact);
}

/** It is mandatory and confirmed, so the answer says what became of it. */
function send({ world }: Visit, channel: DirectChannel, vhost: string, message: Message): ApiResponse {
  channel.ask({ is: 'confirm.select' });
  const manner = { client: API_CLIENT, confirms: true, mandatory: true, arrivesMs: world.nowMs };
  world.causeId = 0;
  record(world, { type: 'published', vhost, message, ...manner });
  const first = channel.ask({ is: 'basic.publish', message, mandatory: true });
  if (first.is === 'basic.nack') throw new Rejection('rejected Unable to publish message. Check queue limits.');
  return json({ routed: first.is !== 'basic.return' });
}

export function publishMessage(visit: Visit): ApiResponse {
  const { desk, world, node, user } = visit;
  const vhost = needed(vhostIn(visit), 'vhost');
  const exchange = needed(vhost.exchanges.get(exchangeName(visit)), 'exchange');
  const body = bodyOf(visit, 'routing_key', 'properties', 'payload', 'payload_encoding');
  const draft = {
    body: payloadFrom(body.payload, body.payload_encoding),
    exchange: shortString('exchange name', exchange.name),
    routingKey: shortString('routing_key', body.routing_key),
    properties: propertiesFrom(body.properties),
    propertyBytes: byteLength(JSON.stringify(body.properties)),
  };
  // RabbitMQ would keep the caller waiting until the alarm clears.
  const alarms = node.memory?.blockedBy ?? [];
  if (alarms.length > 0) throw unavailable(`Publishers are blocked: low on ${alarms.join(' & ')}`);
  try {
    return withChannel(desk, { client: API_CLIENT, node, vhost: vhost.name, user }, (channel) =>
      send(visit, channel, vhost.name, createMessage({ id: ++world.ids.message, parentId: undefined, ...draft })),
    );
  } catch (error) {
    throw error instanceof ChannelClosed ? channelFailure(error) : error;
  }
}
