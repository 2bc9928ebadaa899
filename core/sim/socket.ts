import type { ClientMethod, ServerMethod } from '../amqp/methods';
import type { RemoteDetails } from '../gateway/state';
import { type Link, createLink } from './link';

/** A TCP connection between a client and a node. */
export interface Socket {
  readonly id: number;
  /** The name that the client goes by in the trace. */
  readonly client: string;
  readonly node: string;
  readonly toNode: Link;
  readonly toClient: Link;
  /** For a client outside the simulation: what has reached it, and waits to be read. */
  mailbox?: ({ channel: number; method: ServerMethod } | 'hang-up')[];
  /** Set if a real client holds it. */
  readonly remote?: Readonly<RemoteDetails>;
  readonly window?: Window;
  /** Set if a shovel or a federation link holds it. A cut takes only one of its two connections. */
  relay?: { readonly vhost: string; readonly noAck: boolean; readonly cuttable: boolean };
  /** Its link was cut, and what was on the way is lost. */
  severed?: boolean;
  /** Set once the client has left, to account for the deliveries that still arrive. */
  departure?: Departure;
}

/** How much more a real client can be sent before it has to have read it. Classic queues then hold their messages. */
export interface Window {
  bytes: number;
}

export interface Departure {
  readonly vhost: string;
  readonly cause: 'stopped' | 'crashed' | 'disconnected';
}

/** What arrives at one end. `hang-up` is the socket closing; what was sent before it still arrives first. */
type Arrival<To, Method> =
  | { to: To; type: 'frame'; socket: Socket; channel: number; method: Method }
  | { to: To; type: 'hang-up'; socket: Socket };

export type NodeArrival = Arrival<'node', ClientMethod>;
export type ClientArrival = Arrival<'client', ServerMethod>;

export const createSocket = (id: number, client: string, node: string): Socket => ({
  id,
  client,
  node,
  toNode: createLink(),
  toClient: createLink(),
});

/** What a learner should see takes one hop; other frames take no time. */
export function hopsOf(method: ClientMethod | ServerMethod): number {
  switch (method.is) {
    case 'basic.publish':
    case 'basic.deliver':
    case 'basic.ack':
    case 'basic.nack':
    case 'basic.reject':
    case 'basic.get-ok':
    case 'basic.return':
    case 'tx.commit-ok':
      return 1;
    default:
      return 0;
  }
}
