import type { Message } from '../amqp/message';
import type { Side } from '../broker/relays/plan';

/** Why a shovel or a federation link is down. */
export type RelayTrouble =
  /** No broker of the lab has that name. */
  | { why: 'unknown-host'; side: Side; host: string }
  | { why: 'unknown-vhost'; side: Side; vhost: string }
  | { why: 'unreachable'; side: Side }
  | { why: 'closed'; side: Side; replyCode: number; replyText: string }
  /** `cancelled`: the queue that it reads has gone. `amqp10`: Warren does not speak that protocol. */
  | { why: 'cancelled' | 'node-down' | 'amqp10' };

/** `finished`: a shovel has moved what `src-delete-after` asked for. */
export type RelayStatus = { state: 'starting' | 'running' | 'finished' } | { state: 'down'; trouble: RelayTrouble };

export interface RelayEvent {
  type: 'relay';
  vhost: string;
  client: string;
  status: RelayStatus | { state: 'removed' };
}

/** The copy that was delivered to a shovel or a link is published again, as `message`, in `toVhost`. */
export interface RelayedEvent {
  type: 'relayed';
  vhost: string;
  queue: string;
  copyId: number;
  client: string;
  noAck: boolean;
  toVhost: string;
  message: Message;
  arrivesMs: number;
}
