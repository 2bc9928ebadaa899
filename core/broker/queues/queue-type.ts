import type { AmqpError } from '../../amqp/errors';
import type { Message } from '../../amqp/message';
import type { FieldTable } from '../../amqp/table';
import type { QueueContents } from '../../control/views';
import type { DeathReason, DeleteCause, DropCause, EventOf, Settlement } from '../../insight/events';
import type { ChannelRef } from '../channels/channel';
import type { Limiter } from '../channels/limiter';
import type { Envelope } from '../envelope';
import type { PolicyTarget } from '../policies/policy';
import type { Precedence } from '../policies/settings';
import type { Profile } from '../profiles';
import type { QueueReply } from '../tasks';
import type { QueueConfig } from './config';
import type { Entry } from './entry';
import type { Queue, QueueRef } from './queue';

/** What a client asked for in `basic.consume`. */
export interface Subscription {
  /** Unlike a tag, it is never used again. */
  readonly id: number;
  readonly tag: string;
  readonly channel: ChannelRef;
  readonly noAck: boolean;
  readonly exclusive: boolean;
  /** 0 for no limit. */
  readonly prefetch: number;
  readonly priority: number;
  readonly arguments: FieldTable;
  readonly limiter: Limiter;
}

/** A copy that a queue hands to a channel. */
export interface Delivery {
  readonly queue: QueueRef;
  readonly copyId: number;
  readonly message: Message;
  readonly redelivered: boolean;
  readonly noAck: boolean;
  /** The id of the subscription; none for `basic.get`. */
  readonly consumerId: number | undefined;
  readonly because: EventOf<'delivered'>['because'];
  readonly prefetch: number;
  readonly held: number;
}

export type RequeueCause = EventOf<'requeued'>['cause'];

export type QueueCommand =
  /** `sequence` is the publish's number on its channel, if that wants a confirm. */
  | { type: 'enqueue'; copyId: number; envelope: Envelope; sequence: number | undefined }
  | { type: 'consume'; subscription: Subscription }
  | { type: 'cancel'; consumerId: number }
  | { type: 'get'; channel: ChannelRef; noAck: boolean }
  | { type: 'settle'; settlement: Settlement | 'recover'; consumerId: number | undefined; copyIds: readonly number[] }
  /** The channel's global prefetch has room again. */
  | { type: 'resume' }
  | { type: 'channel-down'; channel: ChannelRef }
  | { type: 'count' | 'purge' }
  | { type: 'delete'; cause: DeleteCause; ifUnused?: boolean; ifEmpty?: boolean }
  | { type: 'reconfigure'; previous: QueueConfig }
  | { type: 'expire' };

export type Command<Type extends QueueCommand['type']> = QueueCommand & { type: Type };

export type Effect =
  | { type: 'enqueued'; entry: Entry }
  | { type: 'acked'; entry: Entry; client: string }
  | { type: 'requeued'; entry: Entry; client: string; cause: RequeueCause }
  | { type: 'dropped'; entry: Entry; cause: DropCause }
  /** The copy goes to the dead-letter exchange if there is one, and is dropped otherwise. */
  | { type: 'died'; entry: Entry; reason: DeathReason }
  | { type: 'deliver'; to: Subscription; delivery: Delivery }
  | { type: 'cancel-consumer'; subscription: Subscription }
  /** These two go to whoever sent the command. */
  | { type: 'confirm'; sequence: number; ack: boolean }
  | { type: 'reply'; reply: QueueReply }
  | { type: 'set-timer'; atMs: number; command: QueueCommand }
  | { type: 'deleted'; cause: DeleteCause };

/** All that a queue sees of the world while it handles one command, and where it leaves its effects. */
export interface Step {
  readonly nowMs: number;
  readonly queue: Readonly<Queue>;
  readonly profile: Profile;
  readonly effects: Effect[];
}

export interface Capabilities {
  /** The name that RabbitMQ's error texts give the type. */
  readonly module: string;
  /** In the order in which a second declaration is compared. */
  readonly queueArguments: readonly string[];
  readonly consumerArguments: readonly string[];
  readonly policyTarget: PolicyTarget;
  readonly settings: Readonly<Record<string, Precedence>>;
  /** Whether it may be transient, exclusive, auto-delete or server-named. */
  readonly mayBeTemporary: boolean;
}

export interface Counts {
  readonly messageCount: number;
  readonly consumerCount: number;
}

/** A state machine. It changes its own state in place, and reaches everything else through effects. */
export interface QueueType<State, Stored> {
  readonly capabilities: Capabilities;
  create(queue: Readonly<Queue>): State;
  apply(state: State, command: QueueCommand, step: Step): void;
  /** The part of the state that it writes to disk. */
  stored(state: State): Stored;
  /** The node is going down, in good order or not. The effects account for what is lost. */
  halt(state: State, orderly: boolean, step: Step): void;
  recover(stored: Stored, step: Step): State;
  counts(state: State): Counts;
  view(state: State, limit: number): QueueContents;
}

export const replyDone = ({ effects }: Step, { messageCount, consumerCount }: Counts): void =>
  void effects.push({ type: 'reply', reply: { type: 'done', messageCount, consumerCount } });

export const replyRefused = ({ effects }: Step, error: AmqpError): void =>
  void effects.push({ type: 'reply', reply: { type: 'refused', error } });

export function confirm({ effects }: Step, { sequence }: Command<'enqueue'>, ack: boolean): void {
  if (sequence !== undefined) effects.push({ type: 'confirm', sequence, ack });
}

/** The delivery that answers `basic.get`. */
export function fetched(step: Step, copyId: number, message: Message, redelivered: boolean, noAck: boolean): Delivery {
  const { ref: queue } = step.queue;
  return { queue, copyId, message, redelivered, noAck, consumerId: undefined, because: 'get', prefetch: 0, held: 0 };
}
