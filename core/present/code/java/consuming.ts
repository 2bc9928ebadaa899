// What a consumer does with a delivery, which is the same in a plain program and in a Spring application.

import type { ConsumerPart } from '../clients';
import { type Code, block, indent } from '../layout';
import { decoding } from './decoding';

/** What the two write differently. Both have `channel`, `deliveryTag`, `properties` and `processed` in scope. */
interface Handling {
  /** These four are expressions. `queues` lists those whose rejections count as attempts. */
  name: string;
  properties: string;
  body: string;
  queues: string;
  /** Publishes the message to that queue. */
  park: (queue: string) => Code;
  passOn: Code;
}

const ACK = 'channel.basicAck(deliveryTag, false);';
const SETTLEMENTS = {
  ack: ACK,
  requeue: 'channel.basicNack(deliveryTag, false, true); // It goes back to its queue.',
  reject: 'channel.basicReject(deliveryTag, false); // It is dead-lettered, or dropped.',
};

function settleFailure({ client, parkingQueue, onFailure }: ConsumerPart, { queues, park }: Handling): Code {
  if (parkingQueue === undefined) return SETTLEMENTS[onFailure];
  const hasAttemptsLeft = `rejections(properties.getHeaders(), ${queues}) + 1 < ${client.maxAttempts}`;
  return [block(`if (${hasAttemptsLeft})`, SETTLEMENTS.reject, 'return;'), park(parkingQueue), ACK];
}

export function consuming(part: ConsumerPart, handling: Handling): Code {
  const { ack, decode, deduplicate, workMs } = part.client;
  const { name, properties, body, passOn } = handling;
  const acks = ack === 'manual';
  const isRepeat = 'properties.getMessageId() != null && processed.contains(properties.getMessageId())';
  return [
    deduplicate && block(`if (${isRepeat})`, acks && ACK, 'return;'),
    'try {',
    indent(decoding(decode, name, properties, body), `work(${name}, ${body}, ${workMs});`),
    block(
      '} catch (RuntimeException error)',
      `log(${name}, "failed: " + error);`,
      acks && settleFailure(part, handling),
      'return;',
    ),
    deduplicate && 'processed.add(properties.getMessageId());',
    passOn,
    acks && ACK,
  ];
}
