import { type Producer, shortString } from '../lab/clients';
import type { ExchangeDefinition } from '../lab/definitions';
import type { Lab } from '../lab/lab';

// A link that has just been drawn should carry messages, in whichever order the user draws them.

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

export const usesKeys = ({ type }: { type: string }): boolean => type !== 'fanout' && type !== 'headers';

/** The key for a new binding. On a direct exchange it is one that is published there, if any still goes nowhere. */
export function firstBindingKey(lab: Lab, exchange: ExchangeDefinition, destination: string): string {
  if (!usesKeys(exchange)) return '';
  if (exchange.type === 'topic') return '#';
  const bound = boundKeys(lab, exchange);
  const published = producersOf(lab, exchange).flatMap((producer) => producer.keys.map(({ key }) => key));
  return published.find((key) => !bound.has(key)) ?? published[0] ?? destination;
}

/** Gives the exchange's producers that have no routing key yet some that its bindings take. */
export function giveFirstRoutingKeys(draft: Lab, exchange: ExchangeDefinition): void {
  if (!usesKeys(exchange)) return;
  const matching = (key: string): string => (exchange.type === 'topic' ? key.replace(/[*#]/g, 'any') : key);
  const keys = [...new Set([...boundKeys(draft, exchange)].map(matching))].filter(
    (key) => shortString.safeParse(key).success,
  );
  for (const producer of producersOf(draft, exchange)) {
    if (producer.keys.length === 0 && keys.length > 0) producer.keys = keys.map((key) => ({ key, weight: 1 }));
  }
}
