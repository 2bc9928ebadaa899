import type { AmqpError, Refusal } from '../../amqp/errors';
import type { Message } from '../../amqp/message';
import type { ClientMethod, ServerMethod } from '../../amqp/methods';
import { vhostOf } from '../../cluster/state';
import { IdMap } from '../../sim/id-map';
import { arrivalMs } from '../../sim/link';
import { type Log, createLog } from '../../sim/log';
import type { Socket } from '../../sim/socket';
import { sendToClient } from '../../wire';
import type { World } from '../../world';
import type { User } from '../access/user';
import { type Links, tellQueue } from '../links';
import type { QueueRef } from '../queues/queue';
import type { QueueCommand, Subscription } from '../queues/queue-type';
import type { Vhost } from '../vhost';
import type { Trafficked } from '../stats';
import type { Limiter } from './limiter';
import type { Transaction } from './uncommitted';

/** The address of a channel, for the queues. */
export interface ChannelRef {
  readonly pid: number;
  readonly node: string;
  readonly client: string;
}

/** A delivery that the client has yet to settle. */
export interface PendingAck {
  readonly deliveryTag: number;
  readonly queue: QueueRef;
  readonly copyId: number;
  readonly message: Message;
  /** Neither is set for `basic.get`. */
  readonly consumerId: number | undefined;
  readonly consumerTag: string | undefined;
  readonly round: number | undefined;
  readonly deliveredAtMs: number;
}

export interface Call {
  readonly method: ClientMethod;
  readonly queue: QueueRef;
  readonly command: QueueCommand;
  /** The home of the queue, if that is another node. */
  node?: string;
}

interface PendingConfirm {
  readonly message: Message;
  queueCount: number;
  /** The other nodes that are home to those queues. */
  nodes?: readonly string[];
  /** Those of the queues that are mirrored. */
  mirrored?: readonly QueueRef[];
}

export interface Channel extends Trafficked {
  readonly ref: ChannelRef;
  readonly socket: Socket;
  readonly number: number;
  readonly vhost: string;
  readonly user: User | undefined;
  readonly openedAtMs: number;
  /** The broker has closed it, and ignores everything until the client agrees. */
  closing: boolean;
  /** The method that waits for a queue's reply. Until that comes, later methods wait in the inbox. */
  awaiting: Call | undefined;
  /** The method that waits for missing nodes, and holds up the inbox likewise. */
  stalled: { readonly method: ClientMethod; readonly error: AmqpError | undefined } | undefined;
  /** Stays through the further attempts at that method. */
  deadline: { readonly method: ClientMethod; readonly atMs: number } | undefined;
  readonly inbox: Log<ClientMethod>;
  readonly links: Links;
  /** The replicated queues to which it has introduced itself. */
  readonly knownTo: Set<QueueRef>;
  /** The names of the quorum queues that it has read from, and has not heard to be gone. */
  readonly rememberedQueues: Set<string>;
  /** What an empty queue name stands for. */
  lastDeclaredQueue: string | undefined;

  /** The number of the next publish, once confirms are on. */
  nextSequence: number | undefined;
  readonly unconfirmed: IdMap<PendingConfirm>;
  /** Set from `tx.select` on. */
  transaction: Transaction | undefined;
  /** Numbers the publishes of its transactions, for the queues to confirm. */
  committedCount: number;

  /** For the consumers that start from now on. */
  prefetch: number;
  readonly limiter: Limiter;
  readonly consumers: Map<string, { readonly queue: QueueRef; readonly subscription: Subscription }>;
  replyConsumer: { readonly tag: string; readonly address: string } | undefined;
  /** The queues that it has read from, which must hear when it closes. */
  readonly sources: Set<QueueRef>;
  nextDeliveryTag: number;
  readonly unacked: IdMap<PendingAck>;
  /** No tag below this one is unacked. */
  oldestTag: number;
  ticking: boolean;
}

export const createChannel = (
  ref: ChannelRef,
  { socket, vhost, user }: Pick<Channel, 'socket' | 'vhost' | 'user'>,
  number: number,
  nowMs: number,
): Channel => ({
  ref,
  socket,
  number,
  vhost,
  user,
  openedAtMs: nowMs,
  closing: false,
  awaiting: undefined,
  stalled: undefined,
  deadline: undefined,
  inbox: createLog(),
  links: new Map(),
  knownTo: new Set(),
  rememberedQueues: new Set(),
  lastDeclaredQueue: undefined,
  nextSequence: undefined,
  unconfirmed: new IdMap(),
  transaction: undefined,
  committedCount: 0,
  prefetch: 0,
  limiter: { prefetch: 0, volume: 0, window: socket.window },
  consumers: new Map(),
  replyConsumer: undefined,
  sources: new Set(),
  nextDeliveryTag: 1,
  unacked: new IdMap(),
  oldestTag: 1,
  ticking: false,
  traffic: undefined,
});

export const vhostOfChannel = (world: World, { ref, vhost }: Channel): Vhost => vhostOf(world.cluster, ref.node, vhost);

export const isBusy = ({ awaiting, stalled }: Channel): boolean => awaiting !== undefined || stalled !== undefined;

export function send(world: World, { socket, number }: Channel, method: ServerMethod): void {
  sendToClient(world, socket, number, method);
}

/** When a message or a confirm that is sent now will reach the client. */
export const arrivalOfNext = (world: World, { socket }: Channel): number => arrivalMs(world, socket.toClient, 1);

/** Ends a method well, with its `-ok`, unless the client asked not to wait for one. */
export function answer(world: World, channel: Channel, asked: ClientMethod, reply: ServerMethod): Refusal {
  if (!('nowait' in asked && asked.nowait)) send(world, channel, reply);
  return undefined;
}

/** Hands a method over to a queue. The channel does nothing else for its client until the queue has replied. */
export function call(
  world: World,
  channel: Channel,
  method: ClientMethod,
  queue: QueueRef,
  command: QueueCommand,
): Refusal {
  channel.awaiting = { method, queue, command };
  tellQueue(world, channel, queue, command);
  return undefined;
}
