import type { FieldTable } from '../../amqp/table';
import type { QueueTypeName } from '../../control/views';
import type { Binding } from '../exchanges/binding';
import type { QueueConfig } from './config';

/** The address of a queue's process. A queue that is recovered, or declared anew, has another `pid`. */
export interface QueueRef {
  readonly pid: number;
  readonly node: string;
  readonly vhost: string;
  readonly name: string;
}

export interface QueueSpec {
  readonly name: string;
  readonly durable: boolean;
  readonly autoDelete: boolean;
  readonly arguments: FieldTable;
}

/** The connection that an exclusive queue belongs to. */
export interface Owner {
  readonly socketId: number;
  readonly client: string;
}

/** What the metadata store knows of a queue. Its messages are with its process. */
export interface Queue extends QueueSpec {
  readonly type: QueueTypeName;
  readonly owner: Owner | undefined;
  /** The bindings of which it is the destination, by their identity. */
  readonly incoming: Map<string, Binding>;
  ref: QueueRef;
  config: QueueConfig;
}

/** A running queue, in the memory of its node. */
export interface QueueProcess {
  readonly queue: Queue;
  /** Only the queue's type knows what is in here. */
  readonly state: unknown;
  readonly startedAtMs: number;
  /** When `x-expires` runs out, unless the queue is used before then. */
  leaseEndsMs: number | undefined;
}
