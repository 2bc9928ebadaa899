import type { Message } from '../amqp/message';
import type { FieldTable } from '../amqp/table';
import type { Binding, Visit } from '../broker/exchanges/binding';
import type { Alarm } from '../lab/cluster';
import type { RelayEvent, RelayedEvent } from './relay-events';
import type { ReplicaEvent, ReplicatedMessageEvent } from './replication-events';

export type DeathReason = 'rejected' | 'expired' | 'maxlen' | 'delivery_limit';

/** Why a copy is gone without an ack. A bare death reason means that the queue had no dead-letter exchange. */
export type DropCause =
  | DeathReason
  | 'queue-full'
  /** A quorum queue was full, and the commit succeeded all the same. */
  | 'full-at-commit'
  | 'purged'
  | 'queue-deleted'
  | 'retention'
  | 'dead-letter-exchange-missing'
  | 'dead-letter-unroutable'
  | 'dead-letter-cycle'
  | 'reply-client-gone'
  /** These two end a copy that a delayed exchange held. */
  | 'delay-unroutable'
  | 'plugin-disabled'
  /** It was sent without an ack to a channel that closed in the same moment. */
  | 'consumer-gone'
  /** It was on its way to the queue, or not yet on disk, when the node went down. */
  | 'node-down'
  /** The home of its queue was down or out of reach. */
  | 'queue-down'
  /** Its channel gave up waiting for a majority of the queue's members. */
  | 'no-majority'
  | 'disk-lost'
  /** A mirror that lacked it was promoted. */
  | 'unsynchronised-mirror'
  /** Only the side of a partition that had to give way had it. */
  | 'split-brain'
  | 'transient-message'
  | 'transient-queue';

/** What an operator can ask of a queue, and why it may not be done. */
export type QueueRequest = 'purge' | 'sync';
export type RequestRefusal = 'not-found' | 'not-supported' | 'not-mirrored' | 'queue-down' | 'no-majority';

export type DeleteCause =
  | 'requested'
  | 'auto-delete'
  | 'owner-left'
  | 'expired'
  | 'node-down'
  | 'vhost-deleted'
  | 'node-removed'
  | 'disk-lost'
  | 'split-brain';

export type AccessSubject = 'user' | 'permissions' | 'topic-permissions' | 'operator-policy' | 'vhost-limits';

export type Settlement = 'ack' | 'requeue' | 'reject';

/** A copy on its way to a queue. `path` lists the exchanges that it passes, and each is one hop. */
export interface RoutedCopy {
  readonly copyId: number;
  readonly queue: string;
  readonly path: readonly string[];
  readonly arrivesMs: number;
  /** A delayed exchange holds it for this long, and `queue` is the name of that exchange. */
  readonly delayMs?: number;
}

interface AboutMessage {
  vhost: string;
  message: Message;
}

interface AboutCopy extends AboutMessage {
  queue: string;
  copyId: number;
}

interface AboutDelivery extends AboutCopy {
  client: string;
}

/**
 * What the broker records about messages. Every copy in a `routed` or `revived` ends in exactly one of: `acked`, `delivered` with
 * `noAck`, `dropped`, or another `routed` that names it in `deadLetterOf` or `releaseOf`. In a stream only `dropped` ends it.
 */
type BrokerMessageEvent =
  | ({
      type: 'discarded';
      client: string;
      /** `channel-error` is the publish that caused the error; `channel-closed` one that came after. */
      cause: 'node-down' | 'link-cut' | 'channel-closed' | 'channel-error' | 'rolled-back' | 'uncommitted';
    } & AboutMessage)
  | ({
      type: 'routed';
      visits: readonly Visit[];
      /** None means unroutable. A direct reply is one copy for the queue `amq.rabbitmq.reply-to`. */
      copies: readonly RoutedCopy[];
      mandatory: boolean;
      /** With no copies, a `dropped` for this copy follows. */
      deadLetterOf: { queue: string; copyId: number } | undefined;
      /** The copy whose delay is over. With no copies, a `dropped` for it follows. */
      releaseOf?: number;
    } & AboutMessage)
  | ({ type: 'returned'; client: string; arrivesMs: number } & AboutMessage)
  /** With `byCommit` it is the answer to `tx.commit`, which is one for all the messages of a transaction. */
  | ({ type: 'confirmed'; client: string; ack: boolean; arrivesMs: number; byCommit?: true } & AboutMessage)
  /** It waits in its channel, to be `routed` at the commit or else `discarded`. */
  | ({ type: 'uncommitted'; client: string } & AboutMessage)
  /** An ack, nack or reject waits in its channel for a commit, or has come to nothing for want of one. */
  | ({
      type: 'uncommitted-ack';
      settlement: Settlement;
      change: 'held' | 'rolled-back' | 'uncommitted';
    } & AboutDelivery)
  | ({ type: 'enqueued'; expiresAtMs: number | undefined } & AboutCopy)
  | ({
      type: 'delivered';
      deliveryTag: number;
      redelivered: boolean;
      noAck: boolean;
      /** Why this consumer. */
      because: 'only-consumer' | 'turn' | 'priority' | 'single-active' | 'get' | 'stream' | 'direct-reply';
      /** The consumer's limit (0 for none), and how many it held before this one. */
      prefetch: number;
      held: number;
      arrivesMs: number;
    } & AboutDelivery)
  | ({ type: 'acked' } & AboutDelivery)
  | ({ type: 'requeued'; cause: 'nack' | 'recover' | 'channel-closed' | 'node-down' } & AboutDelivery)
  | ({ type: 'dead-lettered'; reason: DeathReason; exchange: string } & AboutCopy)
  /** Another leader of a mirrored queue goes on with a copy that has ended. From here on it has this id. */
  | ({ type: 'revived'; wasProcessed: boolean } & AboutCopy)
  | ({ type: 'dropped'; cause: DropCause } & AboutCopy);

/** What the broker records about everything else. */
type BrokerStateEvent =
  | { type: 'declared'; vhost: string; kind: 'exchange' | 'queue'; name: string; client: string | undefined }
  | { type: 'deleted'; vhost: string; kind: 'exchange' | 'queue'; name: string; cause: DeleteCause }
  | { type: 'bound' | 'unbound'; vhost: string; binding: Binding }
  | { type: 'policy-set' | 'policy-deleted'; vhost: string; name: string }
  | {
      type: 'transaction';
      vhost: string;
      client: string;
      by: 'commit' | 'rollback';
      publishCount: number;
      ackCount: number;
    }
  /** `name` is that of the user, the operator policy or the vhost. */
  | { type: 'access'; subject: AccessSubject; isSet: boolean; name: string; inVhost: string | undefined }
  | { type: 'subscribed'; vhost: string; client: string; queue: string }
  | { type: 'cancelled'; vhost: string; client: string; queue: string; by: 'client' | 'broker' }
  | {
      type: 'closed';
      vhost: string;
      client: string;
      /** Only what the broker closed, with its code and text. */
      scope: 'channel' | 'connection';
      replyCode: number;
      replyText: string;
    }
  | { type: 'blocked'; vhost: string; client: string; alarms: readonly Alarm[] }
  | { type: 'unblocked'; vhost: string; client: string };

/** What happens to nodes, and between them. */
type ClusterEvent =
  | {
      type: 'node';
      node: string;
      change: 'stopped' | 'killed' | 'started' | 'frozen' | 'thawed' | 'wiped' | 'joined' | 'removed';
    }
  | { type: 'partitioned'; nodes: readonly string[] }
  | { type: 'healed' }
  /** What a partition does to a node under Mnesia. `apart` and `lost` follow the healing: `lost` is autoheal's verdict. */
  | { type: 'split'; node: string; change: 'paused' | 'apart' | 'lost' | 'rejoined' }
  | { type: 'alarm'; node: string; alarm: Alarm; raised: boolean }
  | { type: 'client-link'; client: string; cut: boolean; delayMs: number };

export type ClientChange = 'connected' | 'disconnected' | 'paused' | 'resumed' | 'stopped' | 'crashed';

/** `unconfirmed`: its channel went. `overdue`: no confirm came in time. `unreceived`: it is not in the receive log. */
export type ResendCause = 'nacked' | 'unconfirmed' | 'overdue' | 'unreceived';

export interface Resend {
  /** The publish that this one repeats. */
  readonly messageId: number;
  readonly cause: ResendCause;
}

/** What simulated clients record. */
type ClientEvent =
  | ({
      type: 'published';
      client: string;
      confirms: boolean;
      transactional?: boolean;
      mandatory: boolean;
      arrivesMs: number;
      resend?: Resend;
      /** It carries on its parent, which a consumer has parked. */
      parked?: true;
    } & AboutMessage)
  | ({ type: 'received'; redelivered: boolean } & AboutDelivery)
  /** The work is over; if `ok`, its side effect has happened. `offset` is set for a stream. */
  | ({ type: 'worked'; ok: boolean; noAck: boolean; offset: number | undefined } & AboutDelivery)
  /** Its id had been processed before. If `mistaken`, that was another message with the same id. `byFlag` went by `redelivered` instead. */
  | ({ type: 'skipped'; noAck: boolean; mistaken: boolean; byFlag?: true } & AboutDelivery)
  | ({ type: 'parked'; attempts: number; parkingQueue: string } & AboutDelivery)
  | ({ type: 'settled'; settlement: Settlement; arrivesMs: number } & AboutDelivery)
  /** The client went away before it had finished with this delivery. */
  | ({ type: 'abandoned'; noAck: boolean; cause: 'stopped' | 'crashed' | 'disconnected' } & AboutDelivery)
  /** `message` is a reply, which the client took for the answer to `requestId`. It is right if that is its parent. */
  | ({ type: 'answered'; client: string; requestId: number | undefined; waitedMs: number } & AboutMessage)
  | ({ type: 'unanswered'; client: string } & AboutMessage)
  | { type: 'client'; vhost: string; client: string; change: ClientChange; node?: string }
  /** A method that a person had the client send, or one that came back on that channel. */
  | {
      type: 'method';
      vhost: string;
      client: string;
      channel: number;
      direction: 'sent' | 'received';
      method: string;
      fields: FieldTable;
      messageId: number | undefined;
    }
  /** A producer ended with messages in its memory that it had yet to send, or to send again. */
  | { type: 'forgot'; vhost: string; client: string; count: number };

/** What an edit of the lab, or a script's command, records. */
type LabEvent =
  | { type: 'command'; line: string; stdout: string; stderr: string; exitCode: number }
  | { type: 'recreated'; vhost: string; kind: 'exchange' | 'queue'; name: string }
  | {
      type: 'refused';
      vhost: string;
      kind: 'exchange' | 'queue' | 'binding' | 'policy' | 'parameter' | 'user' | 'permissions';
      name: string;
      reason: string;
    }
  | { type: 'refused'; vhost: string; kind: 'queue'; name: string; request: QueueRequest; cause: RequestRefusal };

export type EventDetail =
  | BrokerMessageEvent
  | BrokerStateEvent
  | ClusterEvent
  | ReplicatedMessageEvent
  | ReplicaEvent
  | RelayEvent
  | RelayedEvent
  | ClientEvent
  | LabEvent;

interface EventStamp {
  /** Counts from 1. */
  id: number;
  atMs: number;
  /** The event that led to this one; 0 for an input or the start of the run. */
  causeId: number;
}

/** Events carry structured reasons and never prose: `present/` words them. */
export type TraceEvent = EventDetail & EventStamp;
export type EventType = EventDetail['type'];
export type DetailOf<Type extends EventType> = EventDetail & { type: Type };
export type EventOf<Type extends EventType> = TraceEvent & { type: Type };
