import type { Refusal } from '../../amqp/errors';
import type { Message } from '../../amqp/message';
import type { FieldTable } from '../../amqp/table';
import type { QueueContents } from '../../control/views';
import type { DeathReason, DeleteCause, DropCause, EventOf, RoutedCopy, Settlement } from '../../insight/events';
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

/** The copies of a dead letter that their queues have yet to take. */
export interface RoutedLetter {
  readonly envelope: Envelope;
  untaken: readonly RoutedCopy[];
}

/** A copy that has died, and that its queue keeps until it is safely elsewhere. */
export interface KeptLetter {
  readonly entry: Entry;
  readonly reason: DeathReason;
  routed: RoutedLetter | undefined;
}

export type QueueCommand =
  /** A dead letter has no `publisher`. `sequence` is the publish's number on its channel, if that wants a confirm. */
  | {
      type: 'enqueue';
      copyId: number;
      envelope: Envelope;
      publisher: ChannelRef | undefined;
      sequence: number | undefined;
    }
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
  | { type: 'expire' | 'forward-again' }
  /** Every target has taken this kept letter. */
  | { type: 'forwarded'; copyId: number };

export type Command<Type extends QueueCommand['type']> = QueueCommand & { type: Type };

export type Effect =
  | { type: 'enqueued'; entry: Entry }
  | { type: 'acked'; entry: Entry; client: string }
  | { type: 'requeued'; entry: Entry; client: string; cause: RequeueCause }
  | { type: 'dropped'; entry: Entry; cause: DropCause }
  /** The copy goes to the dead-letter exchange if there is one, and is dropped otherwise. A `kept` one waits for `forward`. */
  | { type: 'died'; entry: Entry; reason: DeathReason; kept?: boolean }
  | { type: 'forward'; copyId: number }
  | { type: 'not-forwarded'; routed: RoutedLetter; cause: DropCause }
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
  /** If it knows `x-expires`: what counts as using it, and how often it looks, if not at the very moment. */
  readonly lease?: { readonly renewedBy: readonly QueueCommand['type'][]; readonly checkedEveryMs?: number };
}

export interface Counts {
  readonly messageCount: number;
  readonly consumerCount: number;
}

/** A state machine. It changes its own state in place, and reaches everything else through effects. */
export interface QueueType<State, Stored> {
  readonly capabilities: Capabilities;
  /** What it asks of a new queue's arguments, beyond the checks that all types share. */
  checkArguments?(table: FieldTable): Refusal;
  create(queue: Readonly<Queue>): State;
  apply(state: State, command: QueueCommand, step: Step): void;
  /** The part of the state that it writes to disk. */
  stored(state: State): Stored;
  /** The node is going down, in good order or not. The effects account for what is lost, if anything can be. */
  halt?(state: State, orderly: boolean, step: Step): void;
  recover(stored: Stored, step: Step): State;
  isInUse(state: State): boolean;
  /** Whether it is too full for this message, if it ever can be. */
  wouldRefuse?(state: State, message: Message, config: QueueConfig): boolean;
  keptLetter?(state: State, copyId: number): KeptLetter | undefined;
  view(state: State, limit: number): QueueContents;
}
