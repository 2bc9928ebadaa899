import { z } from 'zod';
import type { Client } from '../../lab/clients';
import { DEFAULT_EXCHANGE, FLAG, type Field, type ListField, type Names, OPTIONAL_TEXT, TABLE, oneOf } from './field';

// The fields that producers and consumers share.

const text = (id: Field['id'], amqp: string): Field => ({ id, amqp, path: ['properties', id], control: OPTIONAL_TEXT });
const number = (id: 'priority' | 'timestamp'): Field => ({
  ...text(id, id),
  control: { kind: 'number', optional: true },
});

export const PROPERTY_FIELDS: readonly Field[] = [
  { ...text('expiration', 'expiration'), schema: z.string().regex(/^\d+$/) },
  number('priority'),
  text('contentType', 'content_type'),
  text('contentEncoding', 'content_encoding'),
  text('messageId', 'message_id'),
  text('correlationId', 'correlation_id'),
  text('replyTo', 'reply_to'),
  number('timestamp'),
  text('type', 'type'),
  text('userId', 'user_id'),
  text('appId', 'app_id'),
];

export const HEADERS_FIELD: Field = { id: 'headers', amqp: 'headers', path: ['headers'], control: TABLE };

export const SAFETY_FIELDS: readonly Field[] = [
  { id: 'persistent', amqp: 'delivery_mode=2', path: ['persistent'], control: FLAG },
  { id: 'confirms', amqp: 'confirm.select', path: ['confirms'], control: FLAG },
  { id: 'mandatory', amqp: 'mandatory', path: ['mandatory'], control: FLAG },
];

export function targetsField({ kind, targets }: Client, { exchanges }: Names): ListField {
  const unused = exchanges.find((name) => !targets.some(({ exchange }) => exchange === name));
  return {
    id: kind === 'producer' ? 'targets' : 'onward',
    amqp: 'basic.publish',
    path: ['targets'],
    add: 'inspector.add.target',
    blank: { exchange: unused ?? '' },
    fields: [
      { id: 'exchange', amqp: 'exchange', path: ['exchange'], control: oneOf(exchanges, DEFAULT_EXCHANGE) },
      { id: 'fixedKey', amqp: 'routing_key', path: ['routingKey'], control: OPTIONAL_TEXT },
    ],
  };
}
