import type { Message } from '../../amqp/message';
import type { DeliveryFields } from '../../amqp/methods';
import { type FieldTable, fingerprint, integerOf } from '../../amqp/table';
import type { Binding } from '../exchanges/binding';
import type { Exchange } from '../exchanges/exchange';
import { RECEIVED_FROM, hasBeenAt, historyIn, withHistory } from './history';
import { maxHopsOf, numberIn, textIn } from './plan';
import { type Linked, homeVhostOf, request, send } from './session';
import type { Relay, RelaySession, Request } from './state';

const BOUND_FROM = 'x-bound-from';
const PURPOSE = { 'x-internal-purpose': 'federation' };

const otherSuffix = ({ suffix }: Relay): Relay['suffix'] => (suffix === 'A' ? 'B' : 'A');

/** Where messages wait upstream. The exchange in front of it has the same name, and a suffix. */
export function upstreamQueueName({ plan: { vhost, source, destination }, home }: Relay): string {
  const isSameVhost = source.places[0]?.vhost === vhost;
  const ownName = destination.name === source.name ? [] : [destination.name];
  const downstream = [home?.clusterName, ...(isSameVhost ? ownName : [vhost, destination.name])];
  return `federation: ${source.name} -> ${downstream.join(':')}`;
}

const downstreamOf = ({ world, relay }: Linked): Exchange | undefined =>
  homeVhostOf(world, relay)?.exchanges.get(relay.plan.destination.name ?? '');

function queueArguments(settings: FieldTable): FieldTable {
  const optional = Object.entries({
    'x-expires': numberIn(settings, 'expires'),
    'x-message-ttl': numberIn(settings, 'message-ttl'),
    'x-queue-type': textIn(settings, 'queue-type'),
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as const]));
  return { ...PURPOSE, ...Object.fromEntries(optional) };
}

export function exchangeLinkSetup(linked: Linked): Request[] {
  const { relay } = linked;
  const { plan, home } = relay;
  const { type = 'topic', durable, autoDelete, arguments: table = {} } = downstreamOf(linked) ?? {};
  const twin = { exchange: plan.source.name ?? '', type, durable, autoDelete, arguments: table };
  const queue = upstreamQueueName(relay);
  const exchange = `${queue} ${otherSuffix(relay)}`;
  const limits = {
    'x-max-hops': maxHopsOf(plan),
    'x-downstream-name': home?.clusterName ?? '',
    'x-downstream-vhost': plan.vhost,
    ...PURPOSE,
  };
  const flags = { durable: true, autoDelete: true, internal: true };
  const side = 'source';
  return [
    { side, method: { is: 'exchange.declare', ...twin, passive: true }, orElse: { is: 'exchange.declare', ...twin } },
    { side, method: { is: 'queue.declare', queue, durable: true, arguments: queueArguments(plan.settings) } },
    { side, method: { is: 'exchange.declare', exchange, type: 'x-federation-upstream', ...flags, arguments: limits } },
    { side, method: { is: 'queue.bind', queue, exchange, routingKey: '', arguments: {} } },
  ];
}

/** Binds the new upstream exchange before it deletes the old one, so that no message falls between them. */
export function switchExchanges(linked: Linked): void {
  const { relay } = linked;
  const old = `${upstreamQueueName(relay)} ${relay.suffix}`;
  relay.suffix = otherSuffix(relay);
  copyBindings(linked);
  request(linked, { side: 'source', method: { is: 'exchange.delete', exchange: old } });
}

/** A binding that is itself a copy goes on only while it has hops left, and never back to where it came from. */
function argumentsUpstream({ relay, session }: Linked, binding: Binding): FieldTable | undefined {
  const { plan, home, suffix } = relay;
  const history = historyIn(binding.arguments, BOUND_FROM);
  const hops = Math.min(maxHopsOf(plan), (integerOf(history[0]?.hops) ?? Infinity) - 1);
  if (hops <= 0 || hasBeenAt(history, session.source.clusterName, session.source.place.vhost)) return undefined;
  const exchange = `${plan.vhost}:${binding.source} ${suffix}`;
  const entry = { 'cluster-name': home?.clusterName ?? '', vhost: plan.vhost, exchange, hops };
  return withHistory(binding.arguments, BOUND_FROM, entry);
}

/** Makes the bindings upstream those of the downstream exchange, so that only what is wanted crosses the link. */
export function copyBindings(linked: Linked): void {
  const { relay, session } = linked;
  const wanted: RelaySession['bindings'] = new Map();
  for (const binding of downstreamOf(linked)?.outgoing.values() ?? []) {
    const { routingKey } = binding;
    const table = argumentsUpstream(linked, binding);
    if (table) wanted.set(fingerprint([routingKey, table]), { routingKey, arguments: table });
  }
  const ends = { source: relay.plan.source.name ?? '', destination: `${upstreamQueueName(relay)} ${relay.suffix}` };
  for (const [identity, fields] of wanted) {
    if (session.bindings.has(identity)) continue;
    session.bindings.set(identity, fields);
    request(linked, { side: 'source', method: { is: 'exchange.bind', ...ends, ...fields } });
  }
  for (const [identity, fields] of session.bindings) {
    if (wanted.has(identity)) continue;
    session.bindings.delete(identity);
    request(linked, { side: 'source', method: { is: 'exchange.unbind', ...ends, ...fields } });
  }
}

/** For a link that is no longer wanted. Its exchange is auto-delete, and goes with the queue. */
export function cleanUpstream(linked: Linked): void {
  const { relay } = linked;
  if (relay.status.state !== 'running' || relay.plan.settings['resource-cleanup-mode'] === 'never') return;
  send(linked, 'source', { is: 'queue.delete', queue: upstreamQueueName(relay) });
}

export function copiedDownstream({ relay: { plan }, session }: Linked, delivery: DeliveryFields): Message {
  const { message, redelivered } = delivery;
  const { place, clusterName } = session.source;
  const headers = withHistory(message.properties.headers, RECEIVED_FROM, {
    uri: place.uri,
    // RabbitMQ names the downstream exchange here, even when the one upstream has another name.
    exchange: plan.destination.name ?? '',
    redelivered,
    'cluster-name': clusterName,
    vhost: place.vhost,
  });
  return { ...message, exchange: plan.destination.name ?? '', properties: { ...message.properties, headers } };
}
