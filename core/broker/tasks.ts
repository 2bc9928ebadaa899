import type { AmqpError } from '../amqp/errors';
import type { Message } from '../amqp/message';
import type { ChannelRef } from './channels/channel';
import type { Envelope } from './envelope';
import type { QueueRef } from './queues/queue';
import type { Delivery, QueueCommand } from './queues/queue-type';

/** A queue's answer to a command that the channel waits for. */
export type QueueReply =
  | { type: 'done'; messageCount: number; consumerCount: number }
  | { type: 'got'; delivery: Delivery; messageCount: number }
  | { type: 'refused'; error: AmqpError }
  /** The queue was deleted before the command reached it. */
  | { type: 'gone' };

/** What reaches a channel from inside the broker. */
export type ChannelNotice =
  | QueueReply
  | { type: 'deliver'; consumerTag: string; delivery: Delivery }
  | { type: 'confirm'; sequence: number; ack: boolean }
  | { type: 'cancelled'; consumerTag: string }
  /** This many deliveries no longer count against the global prefetch. */
  | { type: 'settled'; count: number }
  | { type: 'tick' };

/** A copy that has died in a queue, on its way to the dead-letter exchange that its message now names. */
export interface DeadLetter {
  readonly queue: QueueRef;
  readonly copyId: number;
  readonly envelope: Envelope;
}

/** A message for the channel that has this direct reply-to address. */
export interface DirectReply {
  readonly vhost: string;
  readonly address: string;
  readonly copyId: number;
  readonly message: Message;
}

/** A command or a timer on its way inside the cluster. */
export type BrokerTask =
  | { to: 'node'; type: 'queue'; queue: QueueRef; from: ChannelRef | undefined; command: QueueCommand }
  | { to: 'node'; type: 'channel'; channel: ChannelRef; notice: ChannelNotice }
  | { to: 'node'; type: 'dead-letter'; letter: DeadLetter }
  | { to: 'node'; type: 'kept-letter'; queue: QueueRef; copyId: number }
  | { to: 'node'; type: 'direct-reply'; reply: DirectReply }
  | { to: 'node'; type: 'queue-expiry'; queue: QueueRef };
