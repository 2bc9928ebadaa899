import type { Message } from '../amqp/message';
import type { FieldTable, FieldValue } from '../amqp/table';
import type { Binding } from '../broker/exchanges/binding';

export type QueueTypeName = 'classic' | 'quorum' | 'stream';

/** The values in force, under their policy names (`message-ttl`, `dead-letter-exchange`, `alternate-exchange`). */
export type Settings = Record<string, { value: FieldValue; from: 'argument' | 'policy' | 'default' }>;

interface Declared {
  name: string;
  durable: boolean;
  autoDelete: boolean;
  arguments: FieldTable;
  /** The policies that match, the winner first. */
  policies: string[];
  settings: Settings;
}

export interface LiveExchange extends Declared {
  type: string;
  internal: boolean;
}

export interface LiveQueue extends Declared {
  type: QueueTypeName;
  /** The client whose connection owns it, if it is exclusive. */
  owner: string | undefined;
}

/** What the broker has in one vhost, predeclared exchanges included. It is still known while the node is down. */
export interface LiveVhost {
  name: string;
  exchanges: LiveExchange[];
  queues: LiveQueue[];
  bindings: Binding[];
}

export interface QueuedCopy {
  message: Message;
  copyId: number;
  enqueuedAtMs: number;
  expiresAtMs: number | undefined;
  redelivered: boolean;
}

export interface QueueContents {
  /** For a stream, the length of its log. */
  readyCount: number;
  unackedCount: number;
  consumerCount: number;
  /** The first few of each, in the order of delivery. For a stream, `ready` is the newest few. */
  ready: QueuedCopy[];
  unacked: QueuedCopy[];
}

export interface NodeView {
  name: string;
  state: 'running' | 'stopped' | 'killed';
}
