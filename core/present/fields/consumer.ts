import { z } from 'zod';
import type { Consumer } from '../../lab/clients';
import { connectionSection, failureFields } from './coping';
import {
  type Control,
  FLAG,
  type Field,
  type ListField,
  NOT_SET,
  type Names,
  type Section,
  TEXT,
  oneOf,
  when,
  worded,
} from './field';
import { SAFETY_FIELDS, targetsField } from './publishing';

const sourceFields = (consumer: Consumer, { exchanges, queues }: Names): ListField[] => [
  {
    id: 'queues',
    amqp: consumer.mode === 'push' ? 'basic.consume' : 'basic.get',
    path: ['queues'],
    add: 'inspector.add.queue',
    blank: queues.find((name) => !consumer.queues.includes(name)),
    fields: [{ id: 'queue', path: [], control: oneOf(queues) }],
  },
  {
    id: 'subscriptions',
    amqp: 'queue.bind',
    path: ['subscriptions'],
    add: 'inspector.add.subscription',
    blank: { exchange: exchanges[0], routingKey: '' },
    fields: [
      { id: 'exchange', amqp: 'exchange', path: ['exchange'], control: oneOf(exchanges) },
      { id: 'bindingKey', amqp: 'routing_key', path: ['routingKey'], control: TEXT },
    ],
  },
];

const deliveryFields = ({ mode, ack }: Consumer): Field[] => [
  {
    id: 'ack',
    amqp: 'no_ack',
    path: ['ack'],
    control: {
      kind: 'choice',
      choices: [
        { value: 'manual', label: 'inspector.choice.manual-ack' },
        { value: 'auto', label: 'inspector.choice.auto-ack' },
      ],
    },
  },
  {
    id: 'prefetch',
    amqp: 'prefetch_count',
    path: ['prefetch'],
    control: { kind: 'number' },
    ...((ack === 'auto' || mode === 'poll') && { help: 'inspector.prefetchIgnored' }),
  },
  { id: 'mode', path: ['mode'], control: worded('push', 'poll') },
  ...when<Field>(mode === 'poll', { id: 'pollMs', path: ['pollMs'], control: { kind: 'number', unit: 'ms' } }),
];

const DECODINGS: Control = {
  kind: 'choice',
  choices: [
    { value: undefined, label: 'inspector.choice.unread' },
    { value: 'json', label: 'inspector.choice.json' },
    { value: 'by-type', label: 'inspector.choice.by-type' },
  ],
};

const separationFields = ({ separateConnection }: Consumer): Field[] => [
  ...when<Field>(!separateConnection, {
    id: 'separateChannel',
    amqp: 'channel.open',
    path: ['separateChannel'],
    control: FLAG,
  }),
  { id: 'separateConnection', amqp: 'connection.open', path: ['separateConnection'], control: FLAG },
];

const workFields = ({ byHand, ack }: Consumer): Field[] => [
  { id: 'byHand', path: ['byHand'], control: FLAG },
  ...when<Field>(
    !byHand,
    { id: 'workMs', path: ['workMs'], control: { kind: 'number', unit: 'ms' } },
    { id: 'jitter', path: ['jitter'], control: { kind: 'number', unit: '%' } },
    { id: 'decode', amqp: 'content_type', path: ['decode'], control: DECODINGS },
    { id: 'failShare', path: ['failShare'], control: { kind: 'number', unit: '%' } },
  ),
  ...when<Field>(!byHand && ack === 'manual', {
    id: 'onFailure',
    path: ['onFailure'],
    control: worded('reject', 'requeue', 'ack'),
  }),
];

const SUBSCRIPTION_FIELDS: readonly Field[] = [
  { id: 'exclusiveConsumer', amqp: 'exclusive', path: ['exclusive'], control: FLAG },
  {
    id: 'consumerPriority',
    amqp: 'x-priority',
    path: ['arguments', 'x-priority'],
    control: { kind: 'number', optional: true },
    schema: z.int(),
  },
  {
    id: 'streamOffset',
    amqp: 'x-stream-offset',
    path: ['arguments', 'x-stream-offset'],
    control: oneOf(['first', 'last', 'next'], NOT_SET),
  },
  { id: 'trackOffset', path: ['trackOffset'], control: FLAG },
];

export function consumerForm(consumer: Consumer, names: Names): Section[] {
  // An offset that is a number or an age is edited with the other arguments.
  const offset = consumer.arguments['x-stream-offset'] ?? 'next';
  const isNamedOffset = offset === 'first' || offset === 'last' || offset === 'next';
  const known = SUBSCRIPTION_FIELDS.filter(({ id }) => id !== 'streamOffset' || isNamedOffset);
  const except = ['x-priority', ...when(isNamedOffset, 'x-stream-offset')];
  return [
    { title: 'inspector.section.delivery', fields: deliveryFields(consumer) },
    { title: 'inspector.section.work', fields: [...workFields(consumer), ...failureFields(consumer, names)] },
    { title: 'inspector.section.sources', fields: sourceFields(consumer, names) },
    {
      title: 'inspector.section.onward',
      folded: true,
      fields: [
        { id: 'reply', amqp: 'reply_to', path: ['reply'], control: FLAG },
        targetsField(consumer, names),
        ...when(consumer.reply || consumer.targets.length > 0, ...separationFields(consumer), ...SAFETY_FIELDS),
      ],
    },
    {
      title: 'inspector.section.subscription',
      folded: true,
      fields: [
        ...known,
        { id: 'arguments', amqp: 'arguments', path: ['arguments'], control: { kind: 'table', except } },
      ],
    },
    connectionSection(consumer, names),
  ];
}
