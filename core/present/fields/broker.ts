import { z } from 'zod';
import { HASHED_PROPERTIES } from '../../broker/exchanges/consistent-hash';
import type { ExchangeTraits } from '../../broker/exchanges/exchange-type';
import { isPartialWildcard, wordsOf } from '../../broker/exchanges/topic-words';
import { EXCHANGE_TYPES, ROUTING_TYPES } from '../../broker/exchanges/types';
import { PROFILES, type ProfileName } from '../../broker/profiles';
import type { QueueTypeName } from '../../control/views';
import type { ExchangeDefinition, PolicyDefinition } from '../../lab/definitions';
import { CONSISTENT_HASH, DELAYED_MESSAGE, routingTypeOf } from '../../lab/plugins';
import {
  type Control,
  FLAG,
  type Field,
  NOT_SET,
  type Names,
  OPTIONAL_TEXT,
  type Section,
  TEXT,
  oneOf,
  when,
} from './field';
import { mirroringSection } from './mirroring';
import { withValue } from './paths';
import { type Holder, settingSections } from './settings';

// The forms of what lives in the broker.

export const QUEUE_TYPES = ['classic', 'quorum', 'stream'] as const;

const offered = (types: readonly ExchangeTraits[]): string[] => types.flatMap(({ name, words }) => (words ? name : []));

export const knownExchangeType = (type: string | undefined): string | undefined =>
  offered(EXCHANGE_TYPES).find((known) => known === type);

const argumentField = (id: Field['id'], name: string, control: Control): Field => ({
  id,
  amqp: name,
  path: ['arguments', name],
  control,
});

const DELAYED_TYPE = argumentField('delayedType', 'x-delayed-type', oneOf(offered(ROUTING_TYPES)));
const HASHED = [
  argumentField('hashHeader', 'hash-header', OPTIONAL_TEXT),
  argumentField('hashProperty', 'hash-property', oneOf(HASHED_PROPERTIES, NOT_SET)),
];

/** An exchange that becomes a delayed one goes on routing as it did, and one that stops being so loses the argument. */
export function withFittingDelayedType(old: ExchangeDefinition, changed: ExchangeDefinition): unknown {
  if (old.type === changed.type || ![old.type, changed.type].includes(DELAYED_MESSAGE)) return changed;
  return withValue(changed, DELAYED_TYPE.path, changed.type === DELAYED_MESSAGE ? old.type : undefined);
}

export function exchangeForm(exchange: ExchangeDefinition, names: Names): Section[] {
  const type = knownExchangeType(exchange.type);
  const help = type === undefined ? undefined : (`inspector.exchangeType.${type}.about` as const);
  const ofType = [
    ...when(type === DELAYED_MESSAGE, DELAYED_TYPE),
    ...when(routingTypeOf(exchange) === CONSISTENT_HASH, ...HASHED),
  ];
  const fields: Field[] = [
    { id: 'exchangeType', amqp: 'type', path: ['type'], control: oneOf(offered(EXCHANGE_TYPES)), help },
    ...ofType,
    { id: 'exchangeDurable', amqp: 'durable', path: ['durable'], control: FLAG },
    { id: 'exchangeAutoDelete', amqp: 'auto_delete', path: ['auto_delete'], control: FLAG },
    { id: 'internal', amqp: 'internal', path: ['internal'], control: FLAG },
  ];
  return [
    { title: 'inspector.section.declaration', fields },
    ...settingSections(
      'argument',
      ['exchange'],
      names,
      ofType.flatMap(({ amqp }) => amqp ?? []),
    ),
  ];
}

/** `type` is the one in force, which may come from the vhost. */
export function queueForm(type: QueueTypeName, names: Names): Section[] {
  const fields: Field[] = [
    {
      id: 'queueType',
      amqp: 'x-queue-type',
      path: ['arguments', 'x-queue-type'],
      control: oneOf(QUEUE_TYPES, { value: undefined, label: 'inspector.vhostDefault' }),
      help: `inspector.queueType.${type}`,
    },
    { id: 'queueDurable', amqp: 'durable', path: ['durable'], control: FLAG },
    { id: 'queueAutoDelete', amqp: 'auto_delete', path: ['auto_delete'], control: FLAG },
  ];
  return [
    { title: 'inspector.section.declaration', fields },
    ...settingSections('argument', [type], names, ['x-queue-type']),
  ];
}

export function bindingForm(sourceType: string | undefined, routingKey: string): Section[] {
  const type = offered(ROUTING_TYPES).find((known) => known === sourceType);
  const help = type === undefined ? undefined : (`inspector.exchangeType.${type}.bindingKey` as const);
  const byHeaders = type === 'headers';
  const isMistaken = type === 'topic' && wordsOf(routingKey).some(isPartialWildcard);
  const key: Field = {
    id: 'bindingKey',
    amqp: 'routing_key',
    path: ['routing_key'],
    control: TEXT,
    help: isMistaken ? 'inspector.partialWildcard' : help,
  };
  const match: Field = {
    id: 'match',
    amqp: 'x-match',
    path: ['arguments', 'x-match'],
    control: oneOf(['all', 'any', 'all-with-x', 'any-with-x'], NOT_SET),
  };
  const table: Field = {
    id: byHeaders ? 'wantedHeaders' : 'bindingArguments',
    amqp: 'arguments',
    path: ['arguments'],
    control: { kind: 'table', except: when(byHeaders, 'x-match') },
  };
  return [{ title: 'inspector.section.matching', fields: byHeaders ? [match, table, key] : [key, table] }];
}

const HOLDERS_BY_APPLY_TO = new Map<string, readonly Holder[]>([
  ['all', [...QUEUE_TYPES, 'exchange']],
  ['queues', QUEUE_TYPES],
  ['classic_queues', ['classic']],
  ['quorum_queues', ['quorum']],
  ['streams', ['stream']],
  ['exchanges', ['exchange']],
]);

export const POLICY_SCOPE: Section = {
  title: 'inspector.section.scope',
  fields: [
    { id: 'pattern', amqp: 'pattern', path: ['pattern'], control: TEXT },
    { id: 'applyTo', amqp: 'apply-to', path: ['apply-to'], control: oneOf([...HOLDERS_BY_APPLY_TO.keys()]) },
    { id: 'policyPriority', amqp: 'priority', path: ['priority'], control: { kind: 'number' }, schema: z.int() },
  ],
};

export function policyForm(policy: PolicyDefinition, names: Names, profile: ProfileName): Section[] {
  const holders = HOLDERS_BY_APPLY_TO.get(policy['apply-to']) ?? [];
  const mirrors = PROFILES[profile].acceptsMirroringPolicies && holders.includes('classic');
  const mirroring = when(mirrors, mirroringSection(policy));
  const mirroringKeys = mirroring.flatMap(({ fields }) => fields.flatMap(({ amqp }) => amqp ?? []));
  return [...mirroring, ...settingSections('policy', holders, names, mirroringKeys)];
}

export const LAB_SECTION: Section = {
  title: 'inspector.section.run',
  fields: [
    { id: 'pace', path: ['paceMs'], control: { kind: 'number', unit: 'ms' } },
    { id: 'seed', path: ['seed'], control: { kind: 'number' } },
  ],
};
