import { PREDECLARED } from '../broker/exchanges/predeclared';
import { isQueueTypeName } from '../broker/queues/types';
import type { QueueTypeName } from '../control/views';
import type { Client } from '../lab/clients';
import {
  type BindingDefinition,
  type ExchangeDefinition,
  type QueueDefinition,
  exchangeSchema,
} from '../lab/definitions';
import { type ItemKey, clientKey, exchangeKey, noteKey, queueKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';

/** The exchanges that every vhost has without declaring them, with their types. */
export const PREDECLARED_TYPES: ReadonlyMap<string, string> = new Map(
  PREDECLARED.map(({ name, type }) => [name, type]),
);

export function findExchange(lab: Lab, vhost: string, name: string): ExchangeDefinition | undefined {
  const builtIn = PREDECLARED.find((exchange) => exchange.name === name);
  if (builtIn) return exchangeSchema.parse({ vhost, ...builtIn });
  return lab.definitions.exchanges.find((exchange) => exchange.vhost === vhost && exchange.name === name);
}

export const findQueue = (lab: Lab, vhost: string, name: string): QueueDefinition | undefined =>
  lab.definitions.queues.find((queue) => queue.vhost === vhost && queue.name === name);

/** The type that a queue asks for, or else its vhost's default. Nothing, if RabbitMQ has no such type. */
export function queueTypeIn(lab: Lab, vhost: string, name: string): QueueTypeName | undefined {
  const byDefault = lab.definitions.vhosts.find((each) => each.name === vhost)?.metadata?.default_queue_type;
  const type = findQueue(lab, vhost, name)?.arguments['x-queue-type'] ?? byDefault ?? 'classic';
  return isQueueTypeName(type) ? type : undefined;
}

export const findClient = (lab: Lab, name: string): Client | undefined =>
  lab.clients.find((client) => client.name === name);

export const sourceKey = (binding: BindingDefinition): ItemKey => exchangeKey(binding.vhost, binding.source);

export const destinationKey = ({ vhost, destination, destination_type }: BindingDefinition): ItemKey =>
  destination_type === 'queue' ? queueKey(vhost, destination) : exchangeKey(vhost, destination);

/** Whether each of its ends is among these items, or is in every vhost. */
export function hasEndsAmong(items: ReadonlySet<ItemKey>, binding: BindingDefinition): boolean {
  const exists = (key: ItemKey, name: string): boolean => items.has(key) || PREDECLARED_TYPES.has(name);
  return exists(sourceKey(binding), binding.source) && exists(destinationKey(binding), binding.destination);
}

/** Stands for the server-named queue of a client, whatever it is called now. It refers to the client. */
export const ownQueueKey = (client: ItemKey): ItemKey => `${client}/queue`;

/** The exchanges, queues, clients and notes that the lab lists. */
export const itemKeysOf = ({ definitions, clients, notes }: Lab): ItemKey[] => [
  ...definitions.exchanges.map(({ vhost, name }) => exchangeKey(vhost, name)),
  ...definitions.queues.map(({ vhost, name }) => queueKey(vhost, name)),
  ...clients.map(({ name }) => clientKey(name)),
  ...notes.map(({ id }) => noteKey(id)),
];

export function vhostOfItem(lab: Lab, key: ItemKey): string | undefined {
  const ref = refOf(key);
  if (!ref) return undefined;
  if ('vhost' in ref) return ref.vhost;
  return (ref.kind === 'client' ? findClient(lab, ref.name) : lab.notes.find(({ id }) => id === ref.name))?.vhost;
}
