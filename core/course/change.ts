import { ownQueueKey } from '../edits/find';
import { type Client, consumerSchema, producerSchema } from '../lab/clients';
import { type BindingDefinition, exchangeSchema, queueSchema } from '../lab/definitions';
import { type ItemKey, clientKey, declaredKey, exchangeKey, nodeKey, queueKey } from '../lab/keys';
import { type Lab, type Position, createLab } from '../lab/lab';
import { SHAPES } from '../present/geometry/boxes';
import type { Change } from './schema/change';

type Changes<Fields> = Map<string, Fields | null>;
type Item = { name: string; vhost: string };

/** Every vhost has these already, so a change can only place them or bind to them. */
const isPredeclared = (exchange: string): boolean => exchange === '' || exchange.startsWith('amq.');

export const labFrom = (change: Change): Lab => applyChange(createLab(), change);

/** Out of its lesson nothing scripts a producer, so it is set to publish by itself, slowly enough to follow. */
export const labToPlayWith = (lab: Lab): Lab => ({
  ...lab,
  clients: lab.clients.map((client) =>
    client.kind === 'producer' && client.shape === 'manual'
      ? { ...client, shape: 'steady', ratePerSecond: 0.5 }
      : client,
  ),
});

export function applyChange(lab: Lab, change: Change): Lab {
  const { producers, exchanges, queues, consumers, policies, ...settings } = change;
  const { definitions } = lab;
  // A lesson's producer sends only what a script or the learner tells it to, unless it is given a shape.
  const withProducers = merged<Client>(lab.clients, producers, (fields) =>
    producerSchema.strip().parse({ shape: 'manual', ...fields, kind: 'producer' }),
  );
  const changed: Lab = {
    ...lab,
    ...settings,
    clients: merged(withProducers, consumers, (fields) =>
      consumerSchema.strip().parse({ ...fields, kind: 'consumer' }),
    ),
    definitions: {
      ...definitions,
      exchanges: merged(definitions.exchanges, exchanges, (fields) =>
        exchangeSchema.parse({ type: 'direct', ...fields }),
      ).filter(({ name }) => !(isPredeclared(name) && exchanges.has(name))),
      queues: merged(definitions.queues, queues, (fields) => queueSchema.parse(fields)),
      policies: [
        ...definitions.policies.filter(({ name }) => !policies.has(name)),
        ...[...policies].flatMap(([name, policy]) => (policy ? [{ name, ...policy }] : [])),
      ],
    },
  };
  return {
    ...changed,
    definitions: { ...changed.definitions, bindings: bindingsAfter(changed, change) },
    positions: { ...lab.positions, ...positionsIn(changed, change) },
  };
}

/** The keys of whatever has this name, as lessons name things without saying what kind they are. */
export function keysNamed({ clients, definitions, nodes }: Lab, name: string): ItemKey[] {
  const named = (items: Item[]): Item[] => items.filter((item) => item.name === name);
  const exchanges = isPredeclared(name) ? [{ name, vhost: '/' }] : named(definitions.exchanges);
  return [
    ...named(clients).map(() => clientKey(name)),
    ...exchanges.map(({ vhost }) => exchangeKey(vhost, name)),
    ...named(definitions.queues).map(({ vhost }) => queueKey(vhost, name)),
    ...nodes.filter((node) => node.name === name).map(() => nodeKey(name)),
  ];
}

function merged<Made extends Item>(
  items: Made[],
  changes: Changes<{ at?: unknown; bind?: unknown }>,
  make: (fields: object) => Made,
): Made[] {
  const added = [...changes.keys()].filter((name) => !items.some((item) => item.name === name));
  return [...items, ...added.map((name) => ({ name }))].flatMap((item) => {
    const change = changes.get(item.name);
    if (change === null) return [];
    if (change === undefined) return [item as Made];
    const { at, bind, ...fields } = change;
    return [make({ ...item, ...fields })];
  });
}

const vhostOf = (items: Item[], name: string): string => items.find((item) => item.name === name)?.vhost ?? '/';

function bindingsAfter({ definitions }: Lab, change: Change): BindingDefinition[] {
  let bindings = definitions.bindings.filter(({ source }) => change.exchanges.get(source) !== null);
  for (const kind of ['exchange', 'queue'] as const) {
    for (const [destination, item] of change[`${kind}s`]) {
      if (item && !item.bind) continue;
      const to = { vhost: vhostOf(definitions[`${kind}s`], destination), destination, destination_type: kind };
      bindings = [
        ...bindings.filter((binding) => binding.destination_type !== kind || binding.destination !== destination),
        ...[...(item?.bind ?? [])].flatMap(([source, keys]) =>
          keys.map((bound) => ({ source, ...to, routing_key: bound.key, arguments: bound.arguments })),
        ),
      ];
    }
  }
  return bindings;
}

function positionsIn({ definitions }: Lab, change: Change): Record<ItemKey, Position> {
  const positions: Record<ItemKey, Position> = {};
  const place = (key: ItemKey, kind: keyof typeof SHAPES, point: [number, number] | undefined): void => {
    if (point) positions[key] = { x: point[0] - SHAPES[kind].width / 2, y: point[1] - SHAPES[kind].portY };
  };
  for (const kind of ['producer', 'consumer'] as const) {
    for (const [name, client] of change[`${kind}s`]) {
      place(clientKey(name), kind, client?.at);
      place(ownQueueKey(clientKey(name)), 'queue', client?.queueAt);
    }
  }
  for (const kind of ['exchange', 'queue'] as const) {
    for (const [name, item] of change[`${kind}s`]) {
      place(declaredKey(kind, vhostOf(definitions[`${kind}s`], name), name), kind, item?.at);
    }
  }
  return positions;
}
