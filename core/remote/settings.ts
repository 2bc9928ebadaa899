import { type FieldTable, type FieldValue, fieldOf, isList } from '../amqp/table';
import { DEFAULT_HASHING, fitsHash } from '../broker/access/passwords';
import { tagList } from '../broker/access/user';
import { isJsonObject } from '../control/json-values';
import type { SectionName } from '../export/order';

// What an entry of the definitions sets on a broker, as one flat table with RabbitMQ's defaults filled in. Two entries
// that are written differently and mean the same have the same table.

interface Circumstances {
  /** The broker's entry of the same name, if it has one. */
  held: FieldTable | undefined;
  /** That of the entry's vhost. */
  defaultQueueType: string;
}

type Reader = (entry: FieldTable, circumstances: Circumstances) => FieldTable;

export const tableOf = (value: FieldValue | undefined): FieldTable => (isJsonObject(value) ? value : {});

const textOf = (value: FieldValue | undefined): string => (typeof value === 'string' ? value : '');

const tagsOf = (tags: FieldValue | undefined): string[] =>
  tagList(isList(tags) ? tags.map(textOf) : textOf(tags)).sort();

/** 3.13 writes `undefined` for none. */
const queueTypeOf = (type: FieldValue | undefined, byDefault: string): string =>
  typeof type === 'string' && type !== 'undefined' ? type : byDefault;

const pick = (entry: FieldTable, ...fields: string[]): FieldTable =>
  Object.fromEntries(fields.map((field) => [field, fieldOf(entry, field) ?? null]));

export const defaultQueueTypeOf = (vhost: FieldTable): string =>
  queueTypeOf(tableOf(vhost.metadata).default_queue_type, 'classic');

export const isLasting = (queue: FieldTable): boolean => queue.durable === true && queue.auto_delete === false;

function vhost(entry: FieldTable): FieldTable {
  const { description, tags } = { ...entry, ...tableOf(entry.metadata) };
  return { description: textOf(description), tags: tagsOf(tags), default_queue_type: defaultQueueTypeOf(entry) };
}

/** An import leaves alone the limits that it does not name. */
function user({ password, password_hash, tags, limits }: FieldTable, { held = {} }: Circumstances): FieldTable {
  const heldHash = textOf(held.password_hash);
  const hashOf = (plain: string): string =>
    fitsHash(plain, heldHash, textOf(held.hashing_algorithm ?? DEFAULT_HASHING)) ? heldHash : plain;
  const secret = typeof password === 'string' ? hashOf(password) : textOf(password_hash);
  return {
    ...(secret !== '' && { password: secret }),
    tags: tagsOf(tags),
    ...tableOf(held.limits),
    ...tableOf(limits),
  };
}

const policy = (entry: FieldTable): FieldTable => ({
  pattern: entry.pattern ?? null,
  'apply-to': entry['apply-to'] ?? 'all',
  priority: entry.priority ?? 0,
  ...tableOf(entry.definition),
});

function parameter({ component, value = null }: FieldTable): FieldTable {
  if (!isJsonObject(value)) return { value };
  return component === 'operator_policy' ? policy(value) : value;
}

function queue(entry: FieldTable, { defaultQueueType }: Circumstances): FieldTable {
  const table = tableOf(entry.arguments);
  const type = queueTypeOf(table['x-queue-type'], isLasting(entry) ? defaultQueueType : 'classic');
  return { ...pick(entry, 'durable', 'auto_delete'), ...table, 'x-queue-type': type };
}

export const SETTINGS: Record<SectionName, Reader> = {
  vhosts: vhost,
  users: user,
  permissions: (entry) => pick(entry, 'configure', 'write', 'read'),
  topic_permissions: (entry) => pick(entry, 'write', 'read'),
  policies: policy,
  parameters: parameter,
  global_parameters: parameter,
  exchanges: (entry) => ({ ...pick(entry, 'type', 'durable', 'auto_delete', 'internal'), ...tableOf(entry.arguments) }),
  queues: queue,
  // A binding is all name.
  bindings: () => ({}),
};
