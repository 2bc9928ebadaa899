import { fromUint8Array } from 'js-base64';
import { utf8Of } from '../../../amqp/codec/text';
import { type Message, weightOf } from '../../../amqp/message';
import type { ServerMethod } from '../../../amqp/methods';
import type { FieldValue } from '../../../amqp/table';
import type { QueueRef } from '../../../broker/queues/queue';
import { record } from '../../../insight/trace';
import { ChannelClosed, type DirectChannel, withChannel } from '../../direct-connection';
import { Rejection } from '../../rejection';
import { bodyOf } from '../body';
import type { ApiResponse } from '../messages';
import { shownProperties } from '../properties';
import { channelFailure, json, needed, notAuthorised } from '../replies';
import { API_CLIENT, type Visit, vhostIn } from '../route';
import { queueIn } from './queues';

/** One call stops at either. `message_count` says how many are left. */
const MAX_MESSAGES = 10_000;
const MAX_BYTES = 50e6;

type Settlement = 'requeue' | 'reject' | 'none';

/** Despite its name, the second is a get without an ack. */
const ACK_MODES = new Map<FieldValue, Settlement>([
  ['ack_requeue_true', 'requeue'],
  ['ack_requeue_false', 'none'],
  ['reject_requeue_true', 'requeue'],
  ['reject_requeue_false', 'reject'],
]);

type Got = Extract<ServerMethod, { is: 'basic.get-ok' }>;

function integerFrom(value: FieldValue): number {
  const isInteger = typeof value === 'string' ? /^[+-]?\d+$/.test(value) : Number.isInteger(value);
  if (!isInteger) throw new Rejection(['not_integer', value]);
  return Number(value);
}

function settlementFrom(mode: FieldValue): Settlement {
  const settlement = ACK_MODES.get(mode);
  if (settlement) return settlement;
  const [given, valid] = [typeof mode === 'string' ? mode : JSON.stringify(mode), [...ACK_MODES.keys()].map(String)];
  throw new Rejection(`Invalid ackmode value: ${given}. Valid values are: ${valid.join(', ')}`);
}

/** Messages are all taken before any goes back, or the first would come again. */
function take({ world }: Visit, channel: DirectChannel, ref: QueueRef, count: number, settlement: Settlement): Got[] {
  const { vhost, name: queue } = ref;
  const about = ({ message, copy: { copyId } }: Got) =>
    ({ vhost, queue, copyId, message, client: API_CLIENT }) as const;
  const noAck = settlement === 'none';
  const taken: Got[] = [];
  try {
    for (let bytes = 0; taken.length < count && bytes < MAX_BYTES;) {
      const got = channel.ask({ is: 'basic.get', queue, noAck });
      if (got.is !== 'basic.get-ok') break;
      taken.push(got);
      bytes += weightOf(got.message);
      record(world, { type: 'received', ...about(got), redelivered: got.redelivered });
      if (noAck) record(world, { type: 'worked', ...about(got), ok: true, noAck, offset: undefined });
    }
  } catch (error) {
    // What has left the queue for good must still reach the caller.
    if (noAck && taken.length > 0) return taken;
    for (const got of taken) record(world, { type: 'abandoned', ...about(got), noAck, cause: 'disconnected' });
    throw error;
  }
  if (noAck || taken.length === 0) return taken;
  for (const got of taken) {
    record(world, { type: 'settled', ...about(got), settlement, arrivesMs: world.nowMs });
    channel.send({ is: 'basic.reject', deliveryTag: got.deliveryTag, requeue: settlement === 'requeue' });
  }
  // The queue answers this once it has dealt with those.
  channel.ask({ is: 'queue.declare', queue, passive: true, arguments: {} });
  return taken;
}

function payloadOf({ body }: Message, encoding: 'auto' | 'base64', mostBytes: number | undefined): object {
  const bytes = (typeof body === 'string' ? new TextEncoder().encode(body) : body).subarray(0, mostBytes);
  const text = encoding === 'auto' ? utf8Of(bytes) : undefined;
  return { payload: text ?? fromUint8Array(bytes), payload_encoding: text === undefined ? 'base64' : 'string' };
}

export function getMessages(visit: Visit): ApiResponse {
  const { desk, node, user } = visit;
  const vhost = needed(vhostIn(visit), 'vhost').name;
  const { ref } = needed(queueIn(visit), 'queue');
  const { ackmode, count, encoding, truncate } = bodyOf(visit, 'ackmode', 'count', 'encoding');
  const settlement = settlementFrom(ackmode);
  const most = Math.min(integerFrom(count), MAX_MESSAGES);
  if (encoding !== 'auto' && encoding !== 'base64')
    throw new Rejection('Unsupported encoding. Please use auto or base64.');
  const mostBytes = truncate === undefined ? undefined : Math.max(integerFrom(truncate), 0);
  const shown = ({ message, redelivered, messageCount }: Got): object => ({
    payload_bytes: message.bodyBytes,
    redelivered,
    exchange: message.exchange,
    routing_key: message.routingKey,
    message_count: messageCount,
    properties: shownProperties(message.properties),
    ...payloadOf(message, encoding, mostBytes),
  });
  try {
    const opening = { client: API_CLIENT, node, vhost, user };
    return json(withChannel(desk, opening, (channel) => take(visit, channel, ref, most, settlement)).map(shown));
  } catch (error) {
    if (!(error instanceof ChannelClosed)) throw error;
    throw error.is('ACCESS_REFUSED') ? notAuthorised(error.message) : channelFailure(error);
  }
}
