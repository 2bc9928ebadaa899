// A lab's client, in the terms that every language's writer needs.

import { DIRECT_REPLY_TO } from '../../amqp/message';
import { withoutLineBreaks } from '../../broker/names';
import { threadCountOf } from '../../clients/channels';
import { type Client, type Consumer, type Producer, type Rpc, type Target, parkingQueueOf } from '../../lab/clients';
import type { Words } from './names';

/** After how many messages it waits for their confirms. With `async` it never waits, but hears of each. */
type Confirming = number | 'async' | undefined;

interface Part {
  words: Words;
  /** Set in a program that spans several vhosts. */
  vhost: string | undefined;
  targets: readonly Target[];
  confirming: Confirming;
  /** Whether it has a channel for publishing, beside the one that it consumes on. */
  hasOutlet: boolean;
}

export interface ProducerPart extends Part {
  client: Producer;
  /** Without one, it never ends. */
  count: number | undefined;
  /** They take turns: of four, the first sends the messages 1, 5, 9 and so on. */
  threads: number;
  /** The variable by which a thread counts its own messages, for its bursts and batches. */
  counter: 'n' | 'sent';
  /** A thread pauses after each burst, which for most producers is one message. */
  burstSize: number;
  pauseMs: number;
}

export interface ConsumerPart extends Part {
  client: Consumer;
  queues: readonly string[];
  subscriptions: Consumer['subscriptions'];
  /** A consumer that settles by hand in the lab has to settle by itself here. */
  onFailure: Consumer['onFailure'];
  parkingQueue: string | undefined;
  publishes: boolean;
}

export const isIdle = (client: Client): boolean =>
  (client.kind === 'producer' ? client.targets.length : client.queues.length + client.subscriptions.length) === 0;

const targetsOf = ({ targets }: Client): Target[] =>
  targets.map(({ exchange, routingKey }) => ({
    exchange: withoutLineBreaks(exchange),
    routingKey: exchange === '' && routingKey !== undefined ? withoutLineBreaks(routingKey) : routingKey,
  }));

export function producerPart(client: Producer, words: Words, vhost: string | undefined): ProducerPart {
  const { shape, keys, ratePerSecond, confirms, confirmMode, batchSize } = client;
  const threads = threadCountOf(client);
  const burstSize = shape === 'bursts' ? Math.ceil(client.burstSize / threads) : 1;
  const confirming = confirms ? ({ async: 'async', each: 1, batch: batchSize } as const)[confirmMode] : undefined;
  const inGroups = [burstSize, confirming, client.transaction?.batchSize].some((size) => Number(size) > 1);
  return {
    client,
    words,
    vhost,
    targets: targetsOf(client),
    confirming,
    hasOutlet: false,
    count: shape === 'manual' ? Math.max(1, keys.length) : shape === 'count' ? client.count : undefined,
    threads,
    counter: threads > 1 && inGroups ? 'sent' : 'n',
    burstSize,
    pauseMs: Number(((1000 * burstSize * threads) / ratePerSecond).toPrecision(3)),
  };
}

export function consumerPart(client: Consumer, words: Words, vhost: string | undefined): ConsumerPart {
  const parked = parkingQueueOf(client);
  const publishes = client.targets.length > 0 || client.reply || parked !== undefined;
  return {
    client,
    words,
    vhost,
    targets: targetsOf(client),
    // It acks a message only once the broker has what it made of it.
    confirming: publishes && client.confirms ? 1 : undefined,
    hasOutlet: publishes && client.separateChannel === true,
    queues: [...new Set(client.queues.map(withoutLineBreaks))],
    subscriptions: client.subscriptions.map((each) => ({ ...each, exchange: withoutLineBreaks(each.exchange) })),
    onFailure: client.byHand ? 'reject' : client.onFailure,
    parkingQueue: parked && withoutLineBreaks(parked),
    publishes,
  };
}

/** Nothing for a queue that the server has to name. */
export const replyQueueOf = ({ replyTo, replyQueue }: Rpc): string | undefined =>
  ({ exclusive: undefined, direct: DIRECT_REPLY_TO, named: withoutLineBreaks(replyQueue) })[replyTo];

/** What is between the brackets of a producer's `for`, after the type, in the languages that have C's. */
export function countingOf({ count, threads, counter }: ProducerPart): string {
  const condition = count === undefined ? '' : `n <= ${count}`;
  if (threads === 1) return `n = 1; ${condition}; n++`;
  if (counter === 'n') return `n = thread; ${condition}; n += ${threads}`;
  return `n = thread, sent = 1; ${condition}; n += ${threads}, sent++`;
}

/** The variable that holds the channel that it publishes on. */
export const outletOf = ({ hasOutlet }: Part): string => (hasOutlet ? 'outlet' : 'channel');
