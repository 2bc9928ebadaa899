import { isServerNamed } from '../../broker/names';
import { type FieldTable, type FieldValue, bareValue } from '../../amqp/table';
import type { LiveQueue, LiveVhost, Settings } from '../../control/views';
import { isAdoptable } from '../../edits/adopt';
import { PREDECLARED_TYPES, findExchange, findQueue, ownQueueKey } from '../../edits/find';
import type { Topology } from '../../engine/views';
import type { Client } from '../../lab/clients';
import type { ExchangeDefinition, QueueDefinition } from '../../lab/definitions';
import { type ItemKey, clientKey, declaredKey, exchangeKey, noteKey, queueKey, refOf } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { routingTypeOf } from '../../lab/plugins';
import type { ExchangeNode, GraphNode, QueueNode, Values } from './types';

/** One vhost, as the lab has it and as the broker has it. */
export interface Sources {
  lab: Lab;
  vhost: string;
  live: LiveVhost;
  absent: Topology['absent'];
  /** The real clients for which there is no room, and so none for their own queues. */
  undrawn: ReadonlySet<string | undefined>;
  /** Whether something of the broker's came from a client, and not from the lab. */
  isForeign: (key: ItemKey) => boolean;
}

export const inVhost = <Item extends { vhost: string }>(items: readonly Item[], vhost: string): Item[] =>
  items.filter((item) => item.vhost === vhost);

const named = (key: ItemKey, name: string): Pick<GraphNode, 'key' | 'placeKey' | 'name'> => ({
  key,
  placeKey: key,
  name,
});

/** Arguments are read from the lab, so that an edit shows at once. What a policy decides is the broker's to say. */
function valuesOf(table: FieldTable, settings: Settings = {}): Values {
  const values = new Map<string, FieldValue>();
  for (const [name, value] of Object.entries(table)) values.set(name.replace(/^x-/, ''), bareValue(value));
  for (const [name, { value, from }] of Object.entries(settings)) if (from.endsWith('policy')) values.set(name, value);
  return values;
}

type Declared<Definition, Field extends keyof Definition> = Pick<Definition, Field> & {
  name: string;
  arguments: FieldTable;
};

function exchangeNode(
  vhost: string,
  { name, type, internal, arguments: table }: Declared<ExchangeDefinition, 'type' | 'internal'>,
  settings?: Settings,
): ExchangeNode {
  return {
    ...named(exchangeKey(vhost, name), name),
    kind: 'exchange',
    type,
    routingType: routingTypeOf({ type, arguments: table }),
    internal,
    values: valuesOf(table, settings),
  };
}

function queueNode(vhost: string, queue: Declared<QueueDefinition, 'durable'>, live?: LiveQueue): QueueNode {
  const values = valuesOf(queue.arguments, live?.settings);
  const type = values.get('queue-type') ?? live?.type;
  return {
    kind: 'queue',
    ...named(queueKey(vhost, queue.name), queue.name),
    type: typeof type === 'string' ? type : 'classic',
    durable: queue.durable,
    exclusive: live?.owner !== undefined,
    values,
  };
}

const declaresQueue = (client: Client): boolean =>
  client.kind === 'consumer' ? client.subscriptions.length > 0 : client.rpc?.replyTo === 'exclusive';

/** The server-named queue of a client. It keeps its place while the client is away. */
export function ownQueueOf({ vhost, live }: Sources, client: Client): QueueNode | undefined {
  if (!declaresQueue(client)) return undefined;
  const placeKey = ownQueueKey(clientKey(client.name));
  const queue = live.queues.findLast(({ name, owner }) => owner === client.name && isServerNamed(name));
  if (queue) return { ...queueNode(vhost, queue, queue), placeKey };
  const awaited = queueNode(vhost, { name: 'amq.gen-…', durable: false, arguments: {} });
  return { ...awaited, key: placeKey, placeKey, exclusive: true, ghost: { why: 'unconnected' } };
}

function clientNode(client: Client): GraphNode {
  const common = named(clientKey(client.name), client.name);
  return client.kind === 'producer' ? { ...common, kind: 'producer', client } : { ...common, kind: 'consumer', client };
}

/** All that is drawn whether or not an edge touches it. */
export function listedNodes(sources: Sources): GraphNode[] {
  const { lab, vhost, live, absent, undrawn, isForeign } = sources;
  const liveExchanges = new Map(live.exchanges.map((exchange) => [exchange.name, exchange]));
  const liveQueues = new Map(live.queues.map((queue) => [queue.name, queue]));
  const clients = inVhost(lab.clients, vhost);
  const exchanges = inVhost(lab.definitions.exchanges, vhost)
    .filter(({ name }) => !PREDECLARED_TYPES.has(name))
    .map((exchange) => exchangeNode(vhost, exchange, liveExchanges.get(exchange.name)?.settings));
  const queues = inVhost(lab.definitions.queues, vhost).map((each) =>
    queueNode(vhost, each, liveQueues.get(each.name)),
  );
  const foreign: GraphNode[] = [
    ...live.exchanges
      .filter(({ name }) => !name.startsWith('amq.') && name !== '')
      .map((each): GraphNode => ({ ...exchangeNode(vhost, each, each.settings), foreign: 'declared' })),
    ...live.queues
      .filter(({ owner }) => !undrawn.has(owner))
      .map((each): GraphNode => ({
        ...queueNode(vhost, each, each),
        foreign: isAdoptable(each) ? 'declared' : 'connection',
      })),
  ];
  return [
    ...clients.map(clientNode),
    ...[...exchanges, ...queues].map((node) => ({ ...node, ghost: absent[node.key] })),
    ...clients.flatMap((client) => ownQueueOf(sources, client) ?? []),
    ...foreign.filter(({ key }) => isForeign(key)),
    ...inVhost(lab.notes, vhost).map(({ id, text }): GraphNode => ({ ...named(noteKey(id), id), kind: 'note', text })),
  ];
}

/** One exchange or queue, wherever it is known from. */
export function soleNode(sources: Sources, kind: 'exchange' | 'queue', name: string): GraphNode {
  const { lab, vhost, live, absent } = sources;
  const key = declaredKey(kind, vhost, name);
  const liveQueue = live.queues.find((each) => each.name === name);
  const liveExchange = live.exchanges.find((each) => each.name === name);
  const queue = kind === 'queue' && (findQueue(lab, vhost, name) ?? liveQueue);
  const exchange = kind === 'exchange' && (findExchange(lab, vhost, name) ?? liveExchange);
  if (queue) return { ...queueNode(vhost, queue, liveQueue), ghost: absent[key] };
  if (exchange) return { ...exchangeNode(vhost, exchange, liveExchange?.settings), ghost: absent[key] };
  return impliedNode(sources, key);
}

/** The end of an edge that the lab does not list: one of the broker's own exchanges, or something that is missing. */
export function impliedNode({ lab, vhost, live }: Sources, key: ItemKey): GraphNode {
  const { kind, name = '' } = refOf(key) ?? {};
  const ghost = { why: 'undeclared' } as const;
  if (kind === 'queue') return { ...queueNode(vhost, { name, durable: true, arguments: {} }), ghost };
  const predeclared = findExchange(lab, vhost, name);
  if (predeclared) return exchangeNode(vhost, predeclared, live.exchanges.find((each) => each.name === name)?.settings);
  return { ...exchangeNode(vhost, { name, type: '', internal: false, arguments: {} }), ghost };
}

export const liveVhostIn = ({ vhosts }: Topology, vhost: string): LiveVhost =>
  vhosts.find(({ name }) => name === vhost) ?? { name: vhost, exchanges: [], queues: [], bindings: [] };
