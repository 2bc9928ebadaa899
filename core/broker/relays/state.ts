import type { ClientMethod, DeliveryFields } from '../../amqp/methods';
import type { FieldTable } from '../../amqp/table';
import type { RelayStatus } from '../../insight/relay-events';
import type { ClientArrival, Socket } from '../../sim/socket';
import type { RelayPlan, Side } from './plan';
import type { Place } from './uri';

/** A method that waits for its `-ok`. `orElse` is tried on a new channel if the broker finds nothing of that name. */
export interface Request {
  readonly side: Side;
  readonly method: ClientMethod;
  readonly orElse?: ClientMethod;
}

export interface RelayConnection {
  readonly socket: Socket;
  readonly place: Place;
  /** The name of the cluster at the other end. */
  readonly clusterName: string;
}

/** Two connections with one channel each, and all that ends with them. */
export interface RelaySession extends Readonly<Record<Side, RelayConnection>> {
  /** The first has been sent, and the others wait their turn. */
  readonly requests: Request[];
  /** The queue that it reads. One that the server names is empty until then. */
  queue: string;
  consuming: boolean;
  publishCount: number;
  /** By the number of the publish. */
  readonly unconfirmed: Map<number, DeliveryFields>;
  /** What a shovel with `src-delete-after` has still to move. */
  remaining: number;
  /** The bindings that a federated exchange has made upstream, by their fingerprint. */
  readonly bindings: Map<string, { readonly routingKey: string; readonly arguments: FieldTable }>;
}

export interface Relay {
  readonly plan: RelayPlan;
  /** Where it lives, and which life of that node it belongs to. None while no node can run it. */
  home: { readonly node: string; readonly pid: number; readonly clusterName: string } | undefined;
  status: RelayStatus;
  changedAtMs: number;
  session: RelaySession | undefined;
  /** What has reached it while its node is frozen. */
  readonly held: RelayArrival[];
  attempts: number;
  retryAtMs: number | undefined;
  /** Of the upstream exchange of a federation link, which is made anew at each start to be rid of stale bindings. */
  suffix: 'A' | 'B';
  forwardedCount: number;
}

export interface Relays {
  readonly byName: Map<string, Relay>;
  /** The links of each federated queue, by the id of that queue. */
  readonly byQueue: Map<number, Relay[]>;
  /** The last change of topology that they have heard of. */
  heardId: number;
  reviewDue: boolean;
  /** Whether any parameter has ever been set. */
  inUse: boolean;
}

export const createRelays = (): Relays => ({
  byName: new Map(),
  byQueue: new Map(),
  heardId: 0,
  reviewDue: false,
  inUse: false,
});

interface Retry {
  to: 'relay';
  type: 'retry';
  name: string;
  atMs: number;
}

type RelayArrival = ClientArrival | Retry;

export type RelayTask = Retry | { to: 'relay'; type: 'review' } | { to: 'relay'; type: 'demand'; queueId: number };
