import type { AmqpError, Refusal } from '../../amqp/errors';
import type { Queue } from './queue';
import type { Command } from './queue-type';

export type Request =
  | Pick<Command<'delete'>, 'type' | 'ifUnused' | 'ifEmpty'>
  | { type: 'enqueue' | 'consume' | 'cancel' | 'get' | 'purge' };

/** How things stand for a channel that cannot reach a majority of a queue's members. */
export interface Minority {
  readonly queue: Readonly<Queue>;
  readonly resource: string;
  readonly node: string;
  readonly isFirstUse: boolean;
  readonly reachesLeader: boolean;
  /** Erlang's word for why a missing member does not answer: RabbitMQ is stopped there, or the node is gone. */
  readonly reason: 'noproc' | 'nodedown';
}

/** What a channel does not wait for without end, when a replicated queue has no majority. */
export interface Timeouts {
  /** The first of these makes a channel known to the queue, and the channel waits for that. */
  readonly introducedBy: readonly Request['type'][];
  /** After this long a channel gives up its first publish, and goes on. */
  readonly firstPublishMs?: number;
  refusal(request: Request, minority: Minority): Refusal;
}

export const CRASH: AmqpError = { name: 'INTERNAL_ERROR', detail: '', crashes: true };
