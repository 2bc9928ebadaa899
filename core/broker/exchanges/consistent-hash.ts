import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { preconditionFailed } from '../../amqp/errors';
import type { Properties } from '../../amqp/message';
import { type FieldTable, type FieldValue, bareValue, fieldOf, fingerprint, typeClass } from '../../amqp/table';
import { binaryTerm } from '../terms';
import type { Binding, HashReason } from './binding';
import { hashAtom, hashBytes, hashFloat, jumpHash } from './erlang-hash';
import type { ExchangeType } from './exchange-type';

export const HASHED_PROPERTIES = ['correlation_id', 'message_id', 'timestamp'];

/** So that buckets can be counted exactly. RabbitMQ runs out of memory long before. */
const MAX_WEIGHT = 1e9;

interface Ring {
  /** Each destination has as many buckets in a row as its weight. The numbers count from 0. */
  readonly shares: ReadonlyMap<Binding, { readonly first: number; readonly count: number }>;
  readonly bucketCount: number;
}

const isSameDestination = (a: Binding, b: Binding): boolean =>
  a.destination === b.destination && a.destinationType === b.destinationType;

const rings = new WeakMap<readonly Binding[], Ring>();

/** In the order of binding. A destination's first binding gives it its weight, and a further one adds nothing. */
function ringOf(bindings: readonly Binding[]): Ring {
  const known = rings.get(bindings);
  if (known) return known;
  const shares = new Map<Binding, { first: number; count: number }>();
  const placed = new Set<string>();
  let bucketCount = 0;
  for (const binding of bindings) {
    const destination = `${binding.destinationType} ${binding.destination}`;
    if (binding.isIdle || placed.has(destination)) continue;
    placed.add(destination);
    shares.set(binding, { first: bucketCount, count: Number(binding.routingKey) });
    bucketCount += Number(binding.routingKey);
  }
  rings.set(bindings, { shares, bucketCount });
  return { shares, bucketCount };
}

type Hashed = Pick<HashReason, 'source' | 'name' | 'value'>;

export function hashedPropertyOf(table: FieldTable | undefined): string | undefined {
  const name = fieldOf(table, 'hash-property');
  return typeof name === 'string' ? name : undefined;
}

function hashedOf(table: FieldTable | undefined, [key = '']: readonly string[], properties: Properties): Hashed {
  const [header, name] = [fieldOf(table, 'hash-header'), hashedPropertyOf(table)];
  if (typeof header === 'string') return { source: 'header', name: header, value: fieldOf(properties.headers, header) };
  if (name === undefined) return { source: 'key', name: '', value: key };
  const { correlationId, messageId, timestamp } = properties;
  const value = name === 'timestamp' ? timestamp?.toString() : name === 'message_id' ? messageId : correlationId;
  return { source: 'property', name, value };
}

/** An integer is its own seed, and anything else is hashed first. A file may give a type a value that does not fit it. */
function seedOf(value: FieldValue): bigint {
  const [bare, type] = [bareValue(value), typeClass(value)];
  const text = typeof bare === 'object' ? fingerprint(value) : String(bare);
  const isWhole = /^-?\d+$/.test(text);
  if (type === 'integer' && isWhole) return BigInt(text);
  if (type === 'timestamp' && isWhole) return BigInt(text) * 1000n;
  if (type === 'double') return BigInt(hashFloat(Number(text)));
  if (type === 'void' || type === 'bool') return BigInt(hashAtom(bare === null ? 'undefined' : text));
  const isHex = type === 'binary' && text.length % 2 === 0 && /^[\da-f]*$/i.test(text);
  return BigInt(hashBytes(isHex ? hexToBytes(text) : utf8ToBytes(text)));
}

/** Spreads messages over its bindings by a hash, so that those with one key always take the same way. */
export const consistentHash: ExchangeType = {
  name: 'x-consistent-hash',
  plugin: 'rabbitmq_consistent_hash_exchange',
  description: 'Consistent Hashing Exchange',
  glyph: '%n',
  words: {
    en: {
      about: 'Gives each message to one binding, by a hash. The same key always goes the same way.',
      bindingKey: 'A weight, from 1: a binding with 2 gets about twice the keys of one with 1.',
      plugin: {
        label: 'Consistent-hash exchange',
        help: 'Adds the type x-consistent-hash. It comes with RabbitMQ, where it has to be enabled.',
      },
      reasons: {
        'no-buckets':
          'this binding has no buckets: only the first to a destination gets any, and removing one takes them all',
      },
    },
    'zh-CN': {
      about: '按哈希把每条消息交给一个绑定。相同的键总是走同一条路。',
      bindingKey: '权重，从 1 起：权重为 2 的绑定分到的键大约是权重为 1 的两倍。',
      plugin: {
        label: '一致性哈希交换机',
        help: '增加 x-consistent-hash 类型。RabbitMQ 自带此插件，但需要手动启用。',
      },
      reasons: { 'no-buckets': '这个绑定没有桶：通往同一目标的绑定只有第一个分到桶，删除其中任何一个都会收回全部的桶' },
    },
  },

  index(bindings, table) {
    const { shares, bucketCount } = ringOf(bindings);
    const places = [...shares];
    return (keys, _headers, properties) => {
      const bucket = jumpHash(seedOf(hashedOf(table, keys, properties).value ?? null), bucketCount);
      const [binding] = places.findLast(([, { first }]) => first <= bucket) ?? [];
      return binding ? [binding] : [];
    };
  },

  judge(binding, keys, _headers, table, { bindings, properties }) {
    const { shares, bucketCount } = ringOf(bindings);
    const share = shares.get(binding);
    if (!share) return { binding, matched: false, because: 'no-buckets', type: consistentHash.name, values: {} };
    const hashed = hashedOf(table, keys, properties);
    const bucket = jumpHash(seedOf(hashed.value ?? null), bucketCount);
    const matched = bucket >= share.first && bucket < share.first + share.count;
    return { binding, matched, because: 'hashed', ...hashed, bucket, bucketCount, ...share };
  },

  checkArguments(table) {
    const [header, property] = [fieldOf(table, 'hash-header'), fieldOf(table, 'hash-property')];
    if ([header, property].some((value) => value !== undefined && typeof value !== 'string')) {
      return { ...preconditionFailed('hash-header and hash-property must be strings'), crashes: true };
    }
    if (typeof property !== 'string') return undefined;
    if (header !== undefined) return preconditionFailed('hash-header and hash-property are mutually exclusive');
    return HASHED_PROPERTIES.includes(property) ? undefined : preconditionFailed(`Unsupported property: ${property}`);
  },

  checkBinding({ routingKey }) {
    if (!/^[+-]?\d+$/.test(routingKey)) {
      return preconditionFailed(`The binding key must be an integer: ${binaryTerm(routingKey)}`);
    }
    if (Number(routingKey) < 1) return preconditionFailed('The binding key must be greater than 0');
    if (Number(routingKey) <= MAX_WEIGHT) return undefined;
    return preconditionFailed(`The binding key must be at most ${MAX_WEIGHT} in Warren`);
  },

  // The plugin takes away a destination's buckets with any one of its bindings.
  isIdledBy: isSameDestination,
};
