import type { Message } from '../amqp/message';
import type { Close, DeliveryFields } from '../amqp/methods';
import type { FieldTable } from '../amqp/table';
import type { Client } from '../lab/clients';
import type { Chance } from '../sim/chance';
import type { Log } from '../sim/log';
import type { Socket } from '../sim/socket';

export type Job = 'connect' | 'produce' | 'finish' | 'poll' | 'give-up';

export interface ClientTimer {
  to: 'client';
  type: 'timer';
  client: string;
  job: Job;
  token: number;
}

export interface Delivery extends Readonly<DeliveryFields> {
  readonly noAck: boolean;
}

/** Deliveries that the client has not finished with. Delivery tag n is at position n - 1. */
export interface Inbox {
  deliveries: Log<Delivery>;
  /** The tags of those that were finished ahead of an older one. */
  finishedEarly: Set<number>;
}

export interface ConsumeSettings {
  noAck: boolean;
  prefetchCount: number;
  exclusive: boolean;
  arguments: FieldTable;
}

export interface Subscription {
  readonly queue: string;
  readonly settings: ConsumeSettings;
  /** It is remembered after that, for the deliveries that are still on their way. */
  cancelled: boolean;
}

export interface OwnQueue {
  /** Unknown until the broker has answered the declare. */
  name: string | undefined;
  bindings: readonly { exchange: string; routingKey: string }[];
}

export interface Call {
  readonly request: Message;
  readonly sentAtMs: number;
}

/** One connection with one channel, and all that ends with it. */
export interface Session {
  readonly socket: Socket;
  /** How many methods still wait for their `-ok`. */
  awaitedReplies: number;
  publishCount: number;
  unconfirmed: Set<number>;
  /** Every publish up to this one has been acked or nacked. */
  confirmedUpTo: number;
  ownQueue: OwnQueue | undefined;
  /** By consumer tag. */
  subscriptions: Map<string, Subscription>;
  inbox: Inbox;
  work: { deliveryTag: number; startedAtMs: number; endsAtMs: number } | undefined;
  /** `asking` is the `basic.get` that is under way. */
  polling: { turn: number; emptyCount: number; asking: { noAck: boolean } | undefined };
  /** An RPC client's open calls by correlation id, oldest first. */
  calls: Map<string, Call>;
}

export type Counts = Record<
  'published' | 'confirmed' | 'nacked' | 'returned' | 'received' | 'processed' | 'failed' | 'answered' | 'unanswered',
  number
>;

export interface ClientState {
  config: Client;
  /** Its own, so that what one client draws does not change what another does. */
  readonly chance: Chance;
  status: 'connecting' | 'running' | 'stopped' | 'crashed' | 'disconnected';
  pausedAtMs: number | undefined;
  session: Session | undefined;
  error: Pick<Close, 'replyCode' | 'replyText'> | undefined;
  failedAttempts: number;
  /** The token of each job's timer. A timer that carries another is stale. */
  timers: Record<Job, number | undefined>;
  /** The `{n}` of its last message. */
  sequence: number;
  /** How many it has made by itself since it was started. */
  producedCount: number;
  counts: Counts;
}
