import { traitsOf } from '../broker/exchanges/types';
import { type Producer, shortString } from '../lab/clients';
import type { ExchangeDefinition, QueueDefinition } from '../lab/definitions';
import type { Lab } from '../lab/lab';
import { CONSISTENT_HASH, routingTypeOf } from '../lab/plugins';
import { FILLER, SPREAD_KEYS } from '../life/demands';
import { findExchange } from './find';
import { freshName } from './names';

// A link that has just been drawn should carry messages, in whichever order the user draws them.

/** Not the queue's name, which would teach that a direct exchange routes by it. */
export const FIRST_KEY = 'key-1';

const producersOf = (lab: Lab, { vhost, name }: ExchangeDefinition): Producer[] =>
  lab.clients
    .filter((client) => client.kind === 'producer')
    .filter((producer) => producer.vhost === vhost && producer.targets.some((target) => target.exchange === name));

function boundKeys(lab: Lab, { vhost, name }: ExchangeDefinition): Set<string> {
  const bindings = lab.definitions.bindings.filter((binding) => binding.vhost === vhost && binding.source === name);
  const subscriptions = lab.clients
    .flatMap((client) => (client.kind === 'consumer' && client.vhost === vhost ? client.subscriptions : []))
    .filter((subscription) => subscription.exchange === name);
  return new Set([...bindings.map((each) => each.routing_key), ...subscriptions.map((each) => each.routingKey)]);
}

export const usesKeys = (type: string): boolean => !traitsOf(type)?.ignoresKeys;

/** The routing keys that a queue's dead letters will have, as far as its direct bindings and its producers tell. */
function deadLetterKeys(lab: Lab, { vhost, name, arguments: table }: QueueDefinition): string[] {
  const own = table['x-dead-letter-routing-key'];
  if (typeof own === 'string') return [own];
  const bound = lab.definitions.bindings
    .filter((each) => each.vhost === vhost && each.destination_type === 'queue' && each.destination === name)
    .filter(({ source }) => findExchange(lab, vhost, source)?.type === 'direct');
  const targets = lab.clients.flatMap((client) => (client.vhost === vhost ? client.targets : []));
  const isNamed = targets.some(({ exchange, routingKey }) => exchange === '' && routingKey === name);
  return [...bound.map((each) => each.routing_key), ...(isNamed ? [name] : [])];
}

/** The key that a queue's dead letters need, if a direct exchange's bindings would take none of their own. */
export function firstDeadLetterKey(lab: Lab, queue: QueueDefinition, exchange: ExchangeDefinition): string | undefined {
  const [bound, keys] = [boundKeys(lab, exchange), deadLetterKeys(lab, queue)];
  const areLost = exchange.type === 'direct' && keys.length > 0 && !keys.some((key) => bound.has(key));
  return areLost ? [...bound][0] : undefined;
}

/** The key for a new binding. On a direct exchange it is one that arrives there, if any still goes nowhere. */
export function firstBindingKey(lab: Lab, exchange: ExchangeDefinition): string {
  const type = routingTypeOf(exchange);
  if (!usesKeys(type)) return '';
  if (type === 'topic') return '#';
  if (type === CONSISTENT_HASH) return '1';
  const bound = boundKeys(lab, exchange);
  const arriving = [
    ...producersOf(lab, exchange).flatMap((producer) => producer.keys.map(({ key }) => key)),
    ...lab.definitions.queues
      .filter((queue) => queue.vhost === exchange.vhost && queue.arguments['x-dead-letter-exchange'] === exchange.name)
      .flatMap((queue) => deadLetterKeys(lab, queue)),
  ];
  return arriving.find((key) => !bound.has(key)) ?? arriving[0] ?? freshName(FIRST_KEY, (key) => bound.has(key));
}

/** Gives the exchange's producers that have no routing key yet some that its bindings take. */
export function giveFirstRoutingKeys(draft: Lab, exchange: ExchangeDefinition): void {
  const type = routingTypeOf(exchange);
  if (!usesKeys(type)) return;
  const matching = (key: string): string => (type === 'topic' ? key.replace(/[*#]/g, FILLER) : key);
  const wanted = type === CONSISTENT_HASH ? SPREAD_KEYS : [...boundKeys(draft, exchange)];
  const keys = [...new Set(wanted.map(matching))].filter((key) => shortString.safeParse(key).success);
  for (const producer of producersOf(draft, exchange)) {
    if (producer.keys.length === 0 && keys.length > 0) producer.keys = keys.map((key) => ({ key, weight: 1 }));
  }
}
