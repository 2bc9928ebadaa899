import type { Message, Origin } from '../amqp/message';
import type { ClientMethod, Close, DeliveryFields } from '../amqp/methods';
import type { FieldTable } from '../amqp/table';
import type { FollowedChannel } from '../gateway/state';
import type { ResendCause } from '../insight/events';
import type { Client } from '../lab/clients';
import type { HandMethod } from '../lab/hand-methods';
import type { Chance } from '../sim/chance';
import type { IdMap } from '../sim/id-map';
import type { Log } from '../sim/log';
import type { Socket } from '../sim/socket';

export type Job = 'connect' | 'heartbeat' | 'produce' | 'finish' | 'poll' | 'give-up' | 'resend' | 'reopen';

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

interface Subscription {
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

interface Call {
  readonly request: Message;
  readonly sentAtMs: number;
}

export type Outgoing = Omit<Message, 'id' | 'bodyBytes'>;

/** One message of a producer for one of its targets, however often it is published. */
export interface Letter {
  readonly id: number;
  readonly thread: number;
  readonly outgoing: Outgoing & { readonly origin: Origin };
  readonly sentCount: number;
  readonly lastMessageId?: number;
  /** Why it is to be sent again. */
  readonly cause?: ResendCause;
}

/** A letter that has been sent, and will be again unless something comes of it. */
export interface Row {
  readonly letter: Letter;
  readonly sinceMs: number;
  /** What it would be sent again for. */
  cause: ResendCause;
}

export interface Outbox {
  /** By thread, the oldest first. */
  unsent: Map<number, Log<Letter>>;
  unsentCount: number;
  /** By the letter's id. */
  rows: Map<number, Row>;
  /** The origins that consumers have finished with since the rows were last checked. */
  receiveLog: Set<number>;
}

export interface ChannelState {
  readonly number: number;
  open: boolean;
  publishCount: number;
  /** By sequence number, each with its letter if that may be sent again. */
  unconfirmed: IdMap<Letter | null>;
  /** Every publish up to this one has been acked or nacked. */
  confirmedUpTo: number;
  /** How many it has published since it last waited for confirms. */
  batchCount: number;
  uncommittedCount: number;
  /** It waits for the answer to a commit or a rollback. */
  ending: boolean;
}

/** A channel on which a person sends methods. */
export interface HandChannel extends FollowedChannel {
  /** It was opened for the sake of another method, which is no news. */
  readonly isImplied: boolean;
  /** The queues that it has been told to consume or get from. */
  readonly queues: Set<string>;
  /** Set while it is closing: the methods that wait for its number to be free. */
  afterClose: HandMethod[] | undefined;
}

/** One connection, and all that ends with it. */
export interface Session {
  readonly socket: Socket;
  /** A consumer's second connection, to the same node. It carries the last of `channels`, and ends with the first. */
  onwardSocket: Socket | undefined;
  /** The nodes to try next, should this one not answer. */
  untried: readonly string[];
  /** The broker's reason, while it does not read what this connection publishes. */
  blocked: string | undefined;
  /** How many methods still wait for their `-ok`. */
  awaitedReplies: number;
  /** When it last began to wait for the node's answers. */
  askedAtMs: number;
  /** None until the node has answered. All but publishing is done on the first. */
  channels: ChannelState[];
  /** By their numbers, which follow those of `channels`. */
  handChannels: Map<number, HandChannel>;
  poolTurn: number;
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

export const NO_COUNTS = Object.freeze({
  published: 0,
  confirmed: 0,
  nacked: 0,
  committed: 0,
  rolledBack: 0,
  returned: 0,
  resent: 0,
  forgotten: 0,
  received: 0,
  emptyPolls: 0,
  processed: 0,
  failed: 0,
  skipped: 0,
  parked: 0,
  answered: 0,
  unanswered: 0,
});

export type Counts = Record<keyof typeof NO_COUNTS, number>;

export interface ClientState {
  config: Client;
  /** Its own, so that what one client draws does not change what another does. */
  readonly chance: Chance;
  /** For when and what a producer publishes, and for nothing else, so that two branches get the same traffic. */
  readonly traffic: Chance;
  status: 'connecting' | 'running' | 'stopped' | 'crashed' | 'disconnected';
  pausedAtMs: number | undefined;
  session: Session | undefined;
  error: Pick<Close, 'replyCode' | 'replyText'> | undefined;
  /** Counts the rounds through its list of nodes that have failed. */
  failedAttempts: number;
  /** What it declares on connecting. */
  declarations: readonly ClientMethod[];
  outbox: Outbox;
  /** By stream, the offset of the last message that it finished. It outlives a crash. */
  offsets: Map<string, number>;
  /** The token of each job's timer. A timer that carries another is stale. */
  timers: Record<Job, number | undefined>;
  /** The `{n}` of its last message. */
  sequence: number;
  /** How many it has made by itself since it was started. */
  producedCount: number;
  counts: Counts;
}
