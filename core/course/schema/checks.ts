import { z } from 'zod';
import type { EventType } from '../../insight/events';
import { tableSchema } from '../../lab/definitions';
import { oneOrMany } from './change';

const EVENT_TYPES = [
  ...['published', 'discarded', 'routed', 'returned', 'confirmed', 'enqueued', 'delivered', 'received'],
  ...['worked', 'settled', 'acked', 'requeued', 'abandoned', 'dead-lettered', 'dropped', 'answered', 'unanswered'],
  ...['declared', 'deleted', 'bound', 'unbound', 'subscribed', 'cancelled', 'closed', 'client', 'node', 'refused'],
  ...['skipped', 'parked', 'logged', 'committed', 'signal', 'role', 'blocked', 'unblocked'],
  ...['alarm', 'command', 'policy-set', 'policy-deleted', 'recreated'],
  ...['uncommitted', 'transaction', 'method'],
  ...['mirror', 'member', 'split', 'relay', 'relayed'],
] as const satisfies EventType[];

const anyOf = oneOrMany(z.string()).optional();

const messageFilterSchema = z.strictObject({ client: anyOf, key: anyOf, body: anyOf });

/** Picks events from the trace. Every field that is given must match, and a list matches any of its values. */
export const selectorSchema = messageFilterSchema.extend({
  event: oneOrMany(z.enum(EVENT_TYPES)),
  queue: anyOf,
  exchange: anyOf,
  node: anyOf,
  /** The name of a header that the message has. */
  header: anyOf,
  /** Part of the message's properties, `headers` among them. */
  properties: tableSchema.optional(),
  /** Of a `method` event: its name, and `NAME=VALUE` for its channel or one of its fields. */
  method: anyOf,
  field: anyOf,
  why: anyOf,
  ok: z.boolean().optional(),
  redelivered: z.boolean().optional(),
  replyCode: z.int().optional(),
  /** A whole line of a command's output, with one space between its columns. */
  prints: anyOf,
  exitCode: z.int().optional(),
});

const exactly = (value: unknown): unknown => (typeof value === 'number' ? { min: value, max: value } : value);
const boundsSchema = z.strictObject({ min: z.int().min(0).default(0), max: z.int().min(0).optional() });
const rangeSchema = z.preprocess(exactly, boundsSchema);
const amountSchema = z.preprocess(exactly, boundsSchema.extend({ multipleOf: z.int().min(1).optional() }));

const countCheckSchema = z.strictObject({
  count: selectorSchema,
  is: amountSchema,
  /** Counting begins at the first such event, and goes on for `withinMs`. */
  since: selectorSchema.optional(),
  withinMs: z.number().min(0).optional(),
  /** The count is that of the busiest window of this length. */
  inAnyMs: z.number().positive().optional(),
});

const eachCheckSchema = z.strictObject({
  each: messageFilterSchema,
  /** Leaves out the messages that have no such event. */
  where: oneOrMany(selectorSchema).optional(),
  /** Leaves out those that have one. */
  unless: oneOrMany(selectorSchema).optional(),
  has: oneOrMany(selectorSchema),
  times: rangeSchema.prefault(1),
  afterMs: z.number().min(0).optional(),
  withinMs: z.number().min(0).optional(),
  /** The wait from the first matching event to the second, from the second to the third, and so on. */
  apartMs: z.array(rangeSchema).optional(),
  inOrder: z.literal([true, false, 'per-key']).default(false),
});

const sequenceCheckSchema = z.union([
  z.strictObject({ sequence: selectorSchema, keys: z.array(z.string()) }),
  z.strictObject({ sequence: selectorSchema, bodies: z.array(z.string()) }),
]);

const ledgerCheckSchema = z.strictObject({
  ledger: z.enum([
    'published',
    'processed',
    'waiting',
    'deadLettered',
    'refused',
    'lost',
    'repeated',
    'duplicated',
    'skipped',
    'reordered',
  ]),
  is: amountSchema,
});

const LEVELS = ['ready', 'unacked', 'held', 'working'] as const;
const STANDINGS = [
  ...LEVELS,
  'consumers',
  'replicas',
  'leaders',
  'refusals',
  'queues',
  'connections',
  'channels',
] as const;

const measured = { queue: anyOf, client: anyOf, is: amountSchema };
const timed = { since: selectorSchema.optional(), is: amountSchema };

const timeCheckSchema = z.union([
  z.strictObject({ elapsed: selectorSchema, ...timed }),
  z.strictObject({ longestGap: selectorSchema, ...timed }),
]);

const singleCheckSchema = z.union([
  countCheckSchema,
  eachCheckSchema,
  ...sequenceCheckSchema.options,
  ledgerCheckSchema,
  z.strictObject({ most: z.enum(LEVELS), ...measured }),
  z.strictObject({ final: z.enum(STANDINGS), ...measured }),
  z.strictObject({ percentBusy: oneOrMany(z.string()), is: amountSchema }),
  z.strictObject({ emptyPolls: oneOrMany(z.string()), is: amountSchema }),
  ...timeCheckSchema.options,
]);

export const checkSchema = z.union([
  ...singleCheckSchema.options,
  /** Each way to pass is one check, or a list that must all hold. */
  z.strictObject({ anyOf: z.array(oneOrMany(singleCheckSchema)).min(2) }),
]);

export type Selector = z.infer<typeof selectorSchema>;
export type Amount = z.infer<typeof amountSchema>;
export type CountCheck = z.infer<typeof countCheckSchema>;
export type EachCheck = z.infer<typeof eachCheckSchema>;
export type SequenceCheck = z.infer<typeof sequenceCheckSchema>;
export type LedgerCheck = z.infer<typeof ledgerCheckSchema>;
export type TimeCheck = z.infer<typeof timeCheckSchema>;
export type Level = (typeof LEVELS)[number];
export type Standing = (typeof STANDINGS)[number];
export type SingleCheck = z.infer<typeof singleCheckSchema>;
export type Check = z.infer<typeof checkSchema>;
