import { type Message, PERSISTENT, TRANSIENT, withProperties } from '../../../amqp/message';
import { type FieldValue, wireType } from '../../../amqp/table';

const survives = ([name, value]: [string, FieldValue]): boolean =>
  name.startsWith('x-') || name === 'CC' || !['array', 'table'].includes(wireType(value));

/** A stream stores AMQP 1.0, which has no place for a cluster id, or for lists and tables among ordinary headers. */
export function asStored(message: Message): Message {
  const { clusterId, headers, deliveryMode, ...rest } = message.properties;
  return withProperties(message, {
    ...rest,
    ...(headers && { headers: Object.fromEntries(Object.entries(headers).filter(survives)) }),
    deliveryMode: deliveryMode === PERSISTENT ? PERSISTENT : TRANSIENT,
  });
}
