import type { EventView } from '../insight/views';
import { type ItemKey, bindingKey, clientKey, exchangeKey, nodeKey, policyKey, queueKey, userKey } from '../lab/keys';

// What an event is, in any language: its tone, its AMQP method and the items that it is about.

export type Tone = 'plain' | 'good' | 'dead-letter' | 'warn' | 'bad';

export function toneOf(event: EventView): Tone {
  switch (event.type) {
    case 'discarded':
      return event.cause === 'rolled-back' ? 'warn' : 'bad';
    case 'uncommitted-ack':
      return event.change === 'held' ? 'plain' : 'warn';
    case 'transaction':
      return event.by === 'commit' ? 'plain' : 'warn';
    case 'dropped':
    case 'abandoned':
    case 'closed':
    case 'refused':
    case 'unanswered':
    case 'forgot':
    case 'partitioned':
      return 'bad';
    case 'returned':
    case 'requeued':
    case 'overwritten':
    case 'resent':
    case 'revived':
    case 'split':
    case 'blocked':
      return 'warn';
    case 'dead-lettered':
    case 'parked':
      return 'dead-letter';
    case 'published':
      return event.resend ? 'warn' : 'plain';
    case 'skipped':
      if (event.byFlag) return 'warn';
      return event.mistaken ? 'bad' : 'good';
    case 'acked':
      return 'good';
    case 'routed':
      return event.copies.length > 0 ? 'plain' : event.mandatory ? 'warn' : 'bad';
    case 'confirmed':
      return event.ack ? 'plain' : 'warn';
    case 'worked':
      return event.ok ? 'good' : 'bad';
    case 'settled':
      return event.settlement === 'ack' ? 'good' : 'warn';
    case 'answered':
      return event.requestId !== undefined && (event.message.parentId ?? event.requestId) === event.requestId
        ? 'good'
        : 'bad';
    case 'cancelled':
      return event.by === 'broker' ? 'warn' : 'plain';
    case 'relay':
      return event.status.state === 'down' ? 'bad' : 'plain';
    case 'node':
      return ['started', 'thawed', 'joined', 'removed'].includes(event.change) ? 'plain' : 'bad';
    case 'mirror':
      return event.change === 'not-promoted' || event.change === 'promoted-unsynchronised' ? 'bad' : 'plain';
    case 'command':
      return event.exitCode === 0 ? 'plain' : 'bad';
    case 'alarm':
      return event.raised ? 'bad' : 'plain';
    case 'client-link':
      return event.cut ? 'bad' : event.delayMs > 0 ? 'warn' : 'plain';
    case 'client':
      return event.change === 'crashed' || event.change === 'disconnected' ? 'bad' : 'plain';
    default:
      return 'plain';
  }
}

export const SETTLING_METHODS = { ack: 'basic.ack', requeue: 'basic.nack', reject: 'basic.reject' };

/** The AMQP method that an event stands for. What happens inside the broker or a client has none. */
export function methodOf(event: EventView): string | undefined {
  switch (event.type) {
    case 'published':
    case 'relayed':
      return 'basic.publish';
    case 'returned':
      return 'basic.return';
    case 'confirmed':
      if (event.byCommit) return event.ack ? 'tx.commit-ok' : undefined;
      return event.ack ? 'basic.ack' : 'basic.nack';
    case 'transaction':
      return `tx.${event.by}`;
    case 'delivered':
      return event.because === 'get' ? 'basic.get-ok' : 'basic.deliver';
    case 'settled':
      return SETTLING_METHODS[event.settlement];
    case 'method':
      return event.method;
    case 'subscribed':
      return 'basic.consume';
    case 'cancelled':
      return 'basic.cancel';
    case 'closed':
      return `${event.scope}.close`;
    case 'blocked':
    case 'unblocked':
      return `connection.${event.type}`;
    case 'declared':
      return `${event.kind}.declare`;
    case 'deleted':
      return event.cause === 'requested' ? `${event.kind}.delete` : undefined;
    case 'bound':
      return `${event.binding.destinationType}.bind`;
    case 'unbound':
      return `${event.binding.destinationType}.unbind`;
    default:
      return undefined;
  }
}

/** The items that an event is about, the main one first. */
export function itemsOf(event: EventView): ItemKey[] {
  if (event.type === 'node' || event.type === 'alarm') return [nodeKey(event.node)];
  if (event.type === 'partitioned') return event.nodes.map(nodeKey);
  if (!('vhost' in event)) return event.type === 'client-link' ? [clientKey(event.client)] : [];
  const { vhost } = event;
  const keys: ItemKey[] = [];
  if ('binding' in event) {
    const { source, destination, destinationType, routingKey } = event.binding;
    const ends = { vhost, source, destination, destination_type: destinationType };
    keys.push(
      bindingKey({ ...ends, routing_key: routingKey, arguments: event.binding.arguments }),
      exchangeKey(vhost, source),
      (destinationType === 'queue' ? queueKey : exchangeKey)(vhost, destination),
    );
  } else if ('name' in event) {
    const kind = 'kind' in event ? event.kind : 'policy';
    if (kind === 'user' || kind === 'permissions') keys.push(userKey(event.name));
    else if (kind !== 'binding' && kind !== 'parameter')
      keys.push({ exchange: exchangeKey, queue: queueKey, policy: policyKey }[kind](vhost, event.name));
  }
  if ('client' in event && event.client !== undefined) keys.push(clientKey(event.client));
  if ('queue' in event) keys.push(queueKey(vhost, event.queue));
  if ('node' in event && event.node !== undefined) keys.push(nodeKey(event.node));
  if (event.type === 'published') keys.push(exchangeKey(vhost, event.message.exchange));
  if (event.type === 'dead-lettered') keys.push(exchangeKey(vhost, event.exchange));
  if (event.type !== 'routed') return keys;
  return [
    ...event.visits.map(({ exchange }) => exchangeKey(vhost, exchange)),
    ...event.copies.flatMap(({ queue, delayMs }) => (delayMs === undefined ? queueKey(vhost, queue) : [])),
  ];
}
