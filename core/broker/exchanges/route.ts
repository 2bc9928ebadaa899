import { DIRECT_REPLY_TO } from '../../amqp/message';
import { DELAYED_MESSAGE, routingTypeOf } from '../../lab/plugins';
import type { Envelope } from '../envelope';
import { isReplyAddress } from '../names';
import type { QueueRef } from '../queues/queue';
import type { Vhost } from '../vhost';
import type { Binding, Visit } from './binding';
import { delayOf } from './delayed';
import { DEFAULT_EXCHANGE, type Exchange } from './exchange';
import type { Router } from './exchange-type';
import { exchangeType } from './types';

interface Destination {
  readonly queue: QueueRef;
  /** The exchanges on the shortest way there. */
  readonly path: readonly string[];
}

interface Delay {
  readonly exchange: string;
  readonly path: readonly string[];
  readonly delayMs: number;
}

export interface Route {
  readonly visits: Visit[];
  /** Each queue once, however many bindings lead to it. */
  destinations: Destination[];
  /** The direct reply-to addresses among the routing keys. */
  readonly replyAddresses: string[];
  /** The delayed exchanges that hold the message. */
  delays?: Delay[];
}

interface Arrival {
  readonly exchange: Exchange;
  readonly via: Visit['via'];
  readonly path: readonly string[];
}

const NO_ARGUMENTS = Object.freeze({});
const DEFAULT_PATH = Object.freeze([DEFAULT_EXCHANGE]);

/** An index follows from its frozen bindings alone, so it stays out of the world and copies of the world share it. */
const routers = new WeakMap<readonly Binding[], Router>();

function routerFor(type: string, { arguments: table }: Exchange, bindings: readonly Binding[]): Router {
  const known = routers.get(bindings);
  if (known) return known;
  const router = exchangeType(type).index(bindings, table);
  routers.set(bindings, router);
  return router;
}

/** Every queue is bound to the default exchange by its own name. */
function routeByQueueName(vhost: Vhost, { routingKeys }: Envelope, via: Visit['via']): Route {
  const found: Route = { visits: [], destinations: [], replyAddresses: [] };
  const bindings: Binding[] = [];
  for (const key of routingKeys.length === 1 ? routingKeys : new Set(routingKeys)) {
    const queue = vhost.queues.get(key);
    if (queue) found.destinations.push({ queue: queue.ref, path: DEFAULT_PATH });
    else if (isReplyAddress(key)) found.replyAddresses.push(key);
    else continue;
    const destination = queue ? key : DIRECT_REPLY_TO;
    bindings.push({ source: '', destination, destinationType: 'queue', routingKey: key, arguments: NO_ARGUMENTS });
  }
  const matchedCount = bindings.length;
  found.visits.push({ exchange: DEFAULT_EXCHANGE, type: 'direct', bindings, matchedCount, via, routingKeys });
  return found;
}

/** The exchanges that a message has reached so far, in order. Most messages reach only one, and need no set. */
interface Walk {
  readonly arrivals: Arrival[];
  reached: Set<string> | undefined;
}

function goOn(vhost: Vhost, walk: Walk, from: Arrival, name: string, by: 'binding' | 'alternate'): void {
  const exchange = vhost.exchanges.get(name);
  walk.reached ??= new Set([from.exchange.name, DEFAULT_EXCHANGE]);
  if (!exchange || walk.reached.has(name)) return;
  walk.reached.add(name);
  walk.arrivals.push({ exchange, via: { by, from: from.exchange.name }, path: [...from.path, name] });
}

function firstToEachQueue(destinations: Destination[]): Destination[] {
  if (destinations.length < 2) return destinations;
  const seen = new Set<QueueRef>();
  return destinations.filter(({ queue }) => !seen.has(queue) && seen.add(queue));
}

/** Visits each exchange once, nearest first, so that a cycle of bindings ends. */
function routeByBindings(
  vhost: Vhost,
  first: Exchange,
  { message, routingKeys }: Envelope,
  start: Visit['via'],
): Route {
  const found: Route = { visits: [], destinations: [], replyAddresses: [] };
  const walk: Walk = { arrivals: [{ exchange: first, via: start, path: [first.name] }], reached: undefined };

  for (const arrival of walk.arrivals) {
    const { exchange, via } = arrival;
    const { name, alternate } = exchange;
    const type = routingTypeOf(exchange);
    const delayMs = exchange.type === DELAYED_MESSAGE ? delayOf(message) : undefined;
    if (delayMs !== undefined) {
      (found.delays ??= []).push({ exchange: name, path: arrival.path, delayMs });
      found.visits.push({ exchange: name, type, bindings: [], matchedCount: 0, via, routingKeys, delayMs });
      // To the broker it is a message that no binding took.
      if (alternate !== undefined) goOn(vhost, walk, arrival, alternate, 'alternate');
      continue;
    }
    const bindings = (exchange.snapshot ??= Object.freeze([...exchange.outgoing.values()]));
    const matched = routerFor(type, exchange, bindings)(routingKeys, message.properties.headers, message.properties);
    found.visits.push({
      exchange: name,
      type,
      bindings,
      matchedCount: matched.length,
      via,
      routingKeys,
      table: exchange.arguments,
    });
    for (const { destination, destinationType } of matched) {
      const queue = destinationType === 'queue' && vhost.queues.get(destination);
      if (queue) found.destinations.push({ queue: queue.ref, path: arrival.path });
      else if (destinationType === 'exchange') goOn(vhost, walk, arrival, destination, 'binding');
    }
    if (matched.length === 0 && alternate !== undefined) goOn(vhost, walk, arrival, alternate, 'alternate');
  }
  found.destinations = firstToEachQueue(found.destinations);
  return found;
}

export const route = (
  vhost: Vhost,
  exchange: Exchange,
  envelope: Envelope,
  by: 'publish' | 'dead-letter' | 'delay',
): Route =>
  exchange.name === DEFAULT_EXCHANGE
    ? routeByQueueName(vhost, envelope, { by })
    : routeByBindings(vhost, exchange, envelope, { by });
