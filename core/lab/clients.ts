import { z } from 'zod';
import { byteLength } from '../amqp/message';
import { tableSchema } from './definitions';

export const MAX_RATE_PER_SECOND = 100_000;
export const MAX_BURST = 10_000;
const MAX_THREADS = 16;
export const MAX_PREFETCH = 65_535;
export const MAX_BODY_LENGTH = 1_000_000;
export const MAX_DURATION_MS = 86_400_000;
/** No work is instant, or a message that is always requeued would stop the clock at pace 0. */
export const MIN_WORK_MS = 1000 / MAX_RATE_PER_SECOND;
/** AMQP's short string, which holds names and keys. */
export const MAX_NAME_BYTES = 255;

export const shortString = z.string().refine((text) => byteLength(text) <= MAX_NAME_BYTES, {
  error: `longer than ${MAX_NAME_BYTES} bytes`,
  params: { cause: 'name-too-long', limit: MAX_NAME_BYTES },
});
const durationMs = z.number().min(0).max(MAX_DURATION_MS);
const share = z.number().min(0).max(1);

/** The basic properties that a user sets. Delivery mode comes from `persistent`, and headers stand on their own. */
export const propertiesSchema = z
  .strictObject({
    contentType: shortString,
    contentEncoding: shortString,
    priority: z.int().min(0).max(255),
    correlationId: shortString,
    replyTo: shortString,
    expiration: shortString,
    messageId: shortString,
    timestamp: z.int().min(0),
    type: shortString,
    userId: shortString,
    appId: shortString,
  })
  .partial();

/** Where to publish. A `routingKey` here replaces the message's own: the default exchange needs the queue's name. */
export const targetSchema = z.strictObject({ exchange: z.string(), routingKey: shortString.optional() });

/** One kind of message. What it sets is laid over the producer's body, headers and properties. */
export const draftSchema = z.strictObject({
  key: shortString.optional(),
  body: z.string().max(MAX_BODY_LENGTH).optional(),
  headers: tableSchema.optional(),
  properties: propertiesSchema.optional(),
});

const client = {
  /** Unique in the lab. It is also the name of the client's connection. */
  name: z.string().min(1),
  vhost: z.string().default('/'),
  /** Whose permissions it has. With none, it may do anything. */
  user: z.string().optional(),
  /** Whether it connects when the run starts. */
  autostart: z.boolean().default(true),
  /** The nodes that it tries, in this order. With none, it takes the first one that serves its vhost. */
  nodes: z.array(z.string()).default([]),
  /** Whether it connects again after the broker closed its channel or connection. */
  reconnect: z.boolean().default(true),
  /** Whether it declares the exchanges, queues and bindings that it uses, each time that it connects. */
  redeclare: z.boolean().default(false),
  /** With `redeclare`: it only checks that those that it names exist. */
  passive: z.boolean().optional(),
  /** These three hold for all that the client publishes. */
  persistent: z.boolean().default(false),
  confirms: z.boolean().default(false),
  mandatory: z.boolean().default(false),
};

export const rpcSchema = z.strictObject({
  /** `exclusive`: a server-named queue of its own. `direct`: direct reply-to. `named`: the queue `replyQueue`. */
  replyTo: z.enum(['exclusive', 'direct', 'named']).default('exclusive'),
  replyQueue: shortString.default(''),
  /** Without a correlation id, it takes each reply for the answer to its oldest open call. */
  correlate: z.boolean().default(true),
  timeoutMs: durationMs.min(1).default(30_000),
});

export const outboxSchema = z.strictObject({
  /** How long a message may go without a confirm before it is sent again. */
  resendMs: durationMs.min(100).default(5000),
  /** Whether it keeps a confirmed message too, until a consumer has written it into the receive log. */
  reconcile: z.boolean().default(false),
  reconcileMs: durationMs.min(100).default(15_000),
});

export const transactionSchema = z.strictObject({
  /** How many messages it publishes on a channel before it commits. */
  batchSize: z.int().min(1).max(MAX_BURST).default(5),
  /** The share of its transactions that it rolls back instead. */
  rollbackShare: share.default(0),
});

export const producerSchema = z.strictObject({
  kind: z.literal('producer'),
  ...client,
  /** Each message is published to every target. */
  targets: z.array(targetSchema).default([]),
  shape: z.enum(['steady', 'random', 'bursts', 'count', 'manual']).default('steady'),
  /** The average, for every shape but `manual`. */
  ratePerSecond: z.number().min(0.001).max(MAX_RATE_PER_SECOND).default(1),
  burstSize: z.int().min(1).max(MAX_BURST).default(5),
  count: z.int().min(1).default(10),
  keys: z.array(draftSchema.extend({ key: shortString, weight: z.number().min(0).default(1) })).default([]),
  /** `in-turn` goes down the list and ignores the weights. */
  keyOrder: z.enum(['random', 'in-turn']).default('random'),
  /** `{n}` counts from 1; `{key}`, `{client}`, `{time}` and `{random}` are filled in too, here and in `messageId`. */
  body: z.string().max(MAX_BODY_LENGTH).default('message {n}'),
  headers: tableSchema.default({}),
  properties: propertiesSchema.default({}),
  /** Makes it an RPC client, which waits for a reply to each message. */
  rpc: rpcSchema.optional(),
  /** `each` and `batch` wait for their confirms before they publish more on that channel. */
  confirmMode: z.enum(['async', 'each', 'batch']).default('async'),
  batchSize: z.int().min(1).max(MAX_BURST).default(10),
  /** Whether it sends again what was nacked, or not confirmed when its channel went. */
  resend: z.boolean().default(false),
  /** Makes it store each message before sending it, and resend on a timer. */
  outbox: outboxSchema.optional(),
  /** Makes it publish in transactions. The broker refuses that together with `confirms`. */
  transaction: transactionSchema.optional(),
  /** Whether it holds its messages back while the broker says `connection.blocked`. */
  heedBlocked: z.boolean().default(true),
  threads: z.int().min(1).max(MAX_THREADS).default(1),
  channels: z.enum(['shared', 'per-thread', 'pooled']).default('shared'),
  poolSize: z.int().min(1).max(MAX_THREADS).default(2),
});

/** A whole number under this header says how long that message takes, in place of the consumer's `workMs`. */
export const WORK_HEADER = 'work-ms';

export const consumerSchema = z.strictObject({
  kind: z.literal('consumer'),
  ...client,
  queues: z.array(z.string()).default([]),
  /** With any of these it declares an exclusive, server-named queue, binds it so, and reads that too. */
  subscriptions: z.array(z.strictObject({ exchange: z.string(), routingKey: shortString.default('') })).default([]),
  /** It works on one message at a time. */
  workMs: durationMs.default(1000),
  /** Each work time varies by up to this share, either way. */
  jitter: share.default(0),
  ack: z.enum(['auto', 'manual']).default('manual'),
  prefetch: z.int().min(0).max(MAX_PREFETCH).default(1),
  mode: z.enum(['push', 'poll']).default('push'),
  /** The wait after a round of `basic.get` that found nothing. */
  pollMs: durationMs.min(1).default(1000),
  /** It holds each message until the user settles it. */
  byHand: z.boolean().default(false),
  /** Work fails on a body that is not JSON, or with `by-type`, not what its content type says. */
  decode: z.enum(['json', 'by-type']).optional(),
  failShare: share.default(0),
  onFailure: z.enum(['ack', 'requeue', 'reject']).default('reject'),
  /** Where a message goes, instead of being rejected, once `x-death` shows that it has failed `maxAttempts` times. */
  parkingQueue: shortString.optional(),
  maxAttempts: z.int().min(1).default(3),
  /** Whether it skips a message whose `message_id` has been processed before. */
  deduplicate: z.boolean().default(false),
  /** Whether it takes the redelivered flag for the mark of a duplicate, which it is not. */
  skipRedelivered: z.boolean().optional(),
  /** Whether it subscribes again after the broker cancelled it. It takes `reconnect`, as that may fail at first. */
  resubscribe: z.boolean().default(true),
  /** Where it publishes each message that it has worked on. */
  targets: z.array(targetSchema).default([]),
  /** Makes it an RPC server, which answers to each message's `reply_to`. */
  reply: z.boolean().default(false),
  /** Whether it publishes onward, and replies, on a second channel. */
  separateChannel: z.boolean().optional(),
  /** Whether that second channel is on a connection of its own. It implies `separateChannel`. */
  separateConnection: z.boolean().optional(),
  exclusive: z.boolean().default(false),
  /** Whether it stores its place in a stream with each piece of work, and subscribes from there. */
  trackOffset: z.boolean().optional(),
  /** The arguments of `basic.consume`: `x-priority`, `x-stream-offset`. */
  arguments: tableSchema.default({}),
});

export const clientSchema = z.discriminatedUnion('kind', [producerSchema, consumerSchema]);

export type Target = z.infer<typeof targetSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type Rpc = z.infer<typeof rpcSchema>;
export type OutboxSettings = z.infer<typeof outboxSchema>;
export type TransactionSettings = z.infer<typeof transactionSchema>;
export type Producer = z.infer<typeof producerSchema>;
export type Consumer = z.infer<typeof consumerSchema>;
export type Client = Producer | Consumer;

/** Resending takes confirms. An RPC client has its timeout instead. */
export const resends = (client: Client): boolean =>
  client.kind === 'producer' && client.confirms && !client.rpc && (client.resend || client.outbox !== undefined);

export const hasSecondConnection = (client: Client): boolean =>
  client.kind === 'consumer' && client.separateConnection === true;

export const transactionOf = (client: Client): TransactionSettings | undefined =>
  client.kind === 'producer' ? client.transaction : undefined;

/** Only a consumer that rejects what has failed has an `x-death` to count. */
export const parkingQueueOf = ({ parkingQueue, ack, onFailure, byHand }: Consumer): string | undefined =>
  ack === 'manual' && (byHand || onFailure === 'reject') ? parkingQueue : undefined;
