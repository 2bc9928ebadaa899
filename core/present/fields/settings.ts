import { z } from 'zod';
import { shortString } from '../../lab/clients';
import type { WordingKey } from '../language';
import {
  type Control,
  DEFAULT_EXCHANGE,
  type Field,
  NOT_SET,
  type Names,
  OPTIONAL_TEXT,
  type Section,
  oneOf,
} from './field';

export type Holder = 'classic' | 'quorum' | 'stream' | 'exchange';

/** Something that is set by an argument, by a policy, or by either. */
interface Setting extends Pick<Field, 'id' | 'control' | 'schema'> {
  /** Its name in a policy. As a queue's argument it has `x-` in front. */
  key: string;
  section: WordingKey;
  of: readonly Holder[];
  only?: 'argument' | 'policy';
}

const TEN_YEARS_MS = 315_360_000_000;

const whole = (least: number, most: number, unit?: 'ms' | 'B'): Pick<Setting, 'control' | 'schema'> => ({
  control: { kind: 'number', optional: true, unit },
  schema: z.int().min(least).max(most),
});
const from = (least: number, unit?: 'ms' | 'B'): Pick<Setting, 'control' | 'schema'> =>
  whole(least, Number.MAX_SAFE_INTEGER, unit);
const choice = (...values: unknown[]): { control: Control } => ({ control: oneOf(values, NOT_SET) });

const inSection = (section: WordingKey, ...settings: Omit<Setting, 'section'>[]): Setting[] =>
  settings.map((setting) => ({ ...setting, section }));

const QUEUES = ['classic', 'quorum'] as const;
const FEDERABLE = [...QUEUES, 'exchange'] as const;
const ALL_TYPES = [...QUEUES, 'stream'] as const;

function allSettings({ exchanges }: Names): Setting[] {
  const control = oneOf(exchanges, NOT_SET, DEFAULT_EXCHANGE);
  return [
    ...inSection('inspector.section.unroutable', {
      id: 'alternate',
      key: 'alternate-exchange',
      of: ['exchange'],
      control,
    }),
    ...inSection(
      'inspector.section.time',
      { id: 'messageTtl', key: 'message-ttl', of: QUEUES, ...whole(0, TEN_YEARS_MS, 'ms') },
      { id: 'expires', key: 'expires', of: QUEUES, ...whole(1, TEN_YEARS_MS, 'ms') },
      {
        id: 'maxAge',
        key: 'max-age',
        of: ['stream'],
        control: OPTIONAL_TEXT,
        schema: z.string().regex(/^\d+[YMDhms]$/),
      },
    ),
    ...inSection(
      'inspector.section.length',
      { id: 'maxLength', key: 'max-length', of: QUEUES, ...from(0) },
      { id: 'maxLengthBytes', key: 'max-length-bytes', of: ALL_TYPES, ...from(0, 'B') },
      { id: 'overflow', key: 'overflow', of: QUEUES, ...choice('drop-head', 'reject-publish', 'reject-publish-dlx') },
      { id: 'segmentBytes', key: 'stream-max-segment-size-bytes', of: ['stream'], ...from(0, 'B') },
    ),
    ...inSection(
      'inspector.section.deadLetters',
      { id: 'deadLetterExchange', key: 'dead-letter-exchange', of: QUEUES, control },
      { id: 'deadLetterKey', key: 'dead-letter-routing-key', of: QUEUES, control: OPTIONAL_TEXT, schema: shortString },
      {
        id: 'deadLetterStrategy',
        key: 'dead-letter-strategy',
        of: ['quorum'],
        ...choice('at-most-once', 'at-least-once'),
      },
      { id: 'deliveryLimit', key: 'delivery-limit', of: ['quorum'], ...from(-1) },
    ),
    ...inSection(
      'inspector.section.delivery',
      { id: 'maxPriority', key: 'max-priority', of: ['classic'], only: 'argument', ...whole(0, 255) },
      {
        id: 'singleActive',
        key: 'single-active-consumer',
        of: QUEUES,
        only: 'argument',
        control: { kind: 'flag', on: true },
      },
      { id: 'consumerTimeout', key: 'consumer-timeout', of: QUEUES, ...from(0, 'ms') },
    ),
    ...inSection(
      'relays.section.federation',
      { id: 'federationUpstream', key: 'federation-upstream', of: FEDERABLE, only: 'policy', control: OPTIONAL_TEXT },
      { id: 'federationSet', key: 'federation-upstream-set', of: FEDERABLE, only: 'policy', control: OPTIONAL_TEXT },
    ),
    ...inSection(
      'inspector.section.storage',
      { id: 'queueMode', key: 'queue-mode', of: ['classic'], ...choice('default', 'lazy') },
      { id: 'queueVersion', key: 'queue-version', of: ['classic'], ...choice(1, 2) },
      { id: 'groupSize', key: 'quorum-initial-group-size', of: ['quorum'], only: 'argument', ...from(1) },
      { id: 'targetGroupSize', key: 'target-group-size', of: ['quorum'], only: 'policy', ...from(1) },
      { id: 'groupSize', key: 'initial-cluster-size', of: ['stream'], ...from(1) },
      { id: 'filterBytes', key: 'stream-filter-size-bytes', of: ['stream'], ...whole(16, 255, 'B') },
      { id: 'leaderLocator', key: 'queue-leader-locator', of: ALL_TYPES, ...choice('client-local', 'balanced') },
    ),
  ];
}

/** The sections of an item's `arguments` or a policy's `definition`. The last holds whatever has no field of its own. */
export function settingSections(
  by: 'argument' | 'policy',
  holders: readonly Holder[],
  names: Names,
  elsewhere: readonly string[] = [],
): Section[] {
  const table = by === 'policy' ? 'definition' : 'arguments';
  const prefix = by === 'policy' || holders.includes('exchange') ? '' : 'x-';
  const settings = allSettings(names).filter(
    ({ of, only = by }) => only === by && of.some((holder) => holders.includes(holder)),
  );
  const sections = [...new Set(settings.map(({ section }) => section))].map((title): Section => ({
    title,
    folded: true,
    fields: settings
      .filter(({ section }) => section === title)
      .map(({ id, key, control, schema }) => ({
        id,
        amqp: prefix + key,
        path: [table, prefix + key],
        control,
        schema,
      })),
  }));
  const except = [...elsewhere, ...settings.map(({ key }) => prefix + key)];
  const others: Field = { id: table, amqp: table, path: [table], control: { kind: 'table', except } };
  return [...sections, { title: 'inspector.section.other', folded: true, fields: [others] }];
}
