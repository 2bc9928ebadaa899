import { withLongs } from '../amqp/table';
import type { Binding } from '../broker/exchanges/binding';
import { bestOf } from '../cluster/majority';
import { MAIN_BROKER, type Metadata, nodesOf } from '../cluster/state';
import * as admin from '../control/admin';
import { deleteParameter, deletePolicy, putParameter, putPolicy } from '../control/parameters';
import { record } from '../insight/trace';
import type {
  BindingDefinition,
  Definitions,
  ExchangeDefinition,
  PolicyDefinition,
  QueueDefinition,
} from '../lab/definitions';
import { type ItemKey, bindingKey, declaredKey, exchangeKey, policyKey } from '../lab/keys';
import { type Lab, vhostsOf } from '../lab/lab';
import { type Parameter, parameterKey, parametersOf, withoutUnfinished } from '../lab/parameters';
import type { World } from '../world';
import { idleVhosts, placeVhost, separateVhosts, withVhostsFrom } from './brokers';
import { changesBetween } from './changes';
import { declareAccess } from './declare-access';
import { type Declaring, type Replaceable, SPARE_VHOST, agreed, policyOf, replaceAll } from './declaring';
import type { Run } from './state';

/**
 * Sends the broker what changed in the lab since the last time, and what it refused then. What the broker itself
 * has deleted (a transient queue in a restart) stays deleted.
 */
export function declareLab(run: Run): void {
  const { world, lab } = run;
  const side = bestOf(world, nodesOf(world.cluster, MAIN_BROKER))?.metadata;
  const { definitions: declared, refusals: oldRefusals } = lastSent(run, side);
  const after = withVhostsFrom(withoutUnfinished(withEveryVhost(lab)), idleVhosts(world), declared);
  const vhosts = changesBetween(declared.vhosts, after.vhosts, ({ name }) => name);
  const empty = new Set<string>();
  const vhostRefusals: Declaring['vhostRefusals'] = new Map();
  for (const [name, { metadata }] of vhosts.items) {
    const { isNew, refusal } = placeVhost(world, lab, name, metadata?.default_queue_type);
    if (isNew) empty.add(name);
    vhostRefusals.set(name, refusal);
  }
  const before = withVhostsFrom(declared, empty);
  const declaring: Declaring = {
    world,
    before,
    after,
    oldRefusals,
    refusals: new Map(),
    vhostRefusals,
    fresh: new Set(),
  };
  declareAccess(declaring, empty);
  replaceAll(declaring, POLICIES, before.policies, after.policies);
  declareAll(declaring, EXCHANGES);
  declareAll(declaring, QUEUES);
  declareBindings(declaring);
  replaceAll(declaring, PARAMETERS, parametersOf(before), parametersOf(after));
  for (const { name } of vhosts.removed) admin.deleteVhost(world, name);
  run.declared = after;
  run.refusals = declaring.refusals;
  if (side) side.sent = Object.freeze({ definitions: after, refusals: declaring.refusals });
}

/** The side of a partition that the lab speaks to now may have missed the edits that went to another. */
function lastSent({ world, declared, refusals }: Run, side: Metadata | undefined): NonNullable<Metadata['sent']> {
  const sent = side?.sent;
  if (!sent || sent.definitions === declared) return { definitions: declared, refusals };
  return {
    definitions: withVhostsFrom(sent.definitions, separateVhosts(world), declared),
    refusals: new Map([...sent.refusals, ...refusals]),
  };
}

function withEveryVhost(lab: Lab): Definitions {
  const listed = new Map(lab.definitions.vhosts.map((vhost) => [vhost.name, vhost]));
  const names = vhostsOf(lab);
  const spare = names.includes(SPARE_VHOST.name) ? [] : [SPARE_VHOST];
  return { ...lab.definitions, vhosts: [...names.map((name) => listed.get(name) ?? { name }), ...spare] };
}

const POLICIES: Replaceable<PolicyDefinition> = {
  keyOf: ({ vhost, name }) => policyKey(vhost, name),
  subjectOf: ({ vhost, name }) => ({ kind: 'policy', vhost, name }),
  put: (world, policy) => putPolicy(world, policy.vhost, policyOf(policy)),
  remove: (world, { vhost, name }) => deletePolicy(world, vhost, name),
};

const PARAMETERS: Replaceable<Parameter> = {
  keyOf: parameterKey,
  subjectOf: ({ vhost, name }) => ({ kind: 'parameter', vhost, name }),
  put: putParameter,
  remove: deleteParameter,
};

interface Declarable<Item> {
  kind: 'exchange' | 'queue';
  listOf: (definitions: Definitions) => readonly Item[];
  put: (world: World, item: Item) => string | undefined;
  remove: (world: World, vhost: string, name: string) => unknown;
}

const EXCHANGES: Declarable<ExchangeDefinition> = {
  kind: 'exchange',
  listOf: ({ exchanges }) => exchanges,
  put: (world, { vhost, name, type, durable, auto_delete: autoDelete, internal, arguments: table }) =>
    admin.putExchange(world, vhost, { name, type, durable, autoDelete, internal, arguments: table }),
  remove: admin.deleteExchange,
};

const QUEUES: Declarable<QueueDefinition> = {
  kind: 'queue',
  listOf: ({ queues }) => queues,
  put: (world, { vhost, name, durable, auto_delete: autoDelete, arguments: table }) =>
    admin.putQueue(world, vhost, { name, durable, autoDelete, arguments: withLongs(table) }),
  remove: admin.deleteQueue,
};

function declareAll<Item extends { vhost: string; name: string }>(
  declaring: Declaring,
  { kind, listOf, put, remove }: Declarable<Item>,
): void {
  const { world, before, after, oldRefusals, fresh } = declaring;
  const changes = changesBetween(listOf(before), listOf(after), ({ vhost, name }) => declaredKey(kind, vhost, name));
  for (const { vhost, name } of changes.removed) remove(world, vhost, name);
  for (const [key, item] of changes.items) {
    const { vhost, name } = item;
    const isNew = changes.added.has(key) || oldRefusals.has(key);
    if (!isNew && !changes.changed.has(key)) continue;
    if (!isNew) {
      // RabbitMQ cannot change the type, the flags or the arguments of what exists.
      record(world, { type: 'recreated', vhost, kind, name });
      remove(world, vhost, name);
    }
    if (agreed(declaring, key, { kind, vhost, name }, put(world, item))) fresh.add(key);
  }
}

const bindingOf = (definition: BindingDefinition): Binding => ({
  source: definition.source,
  destination: definition.destination,
  destinationType: definition.destination_type,
  routingKey: definition.routing_key,
  arguments: definition.arguments,
});

export const endsOf = ({ vhost, source, destination, destination_type }: BindingDefinition): [ItemKey, ItemKey] => [
  exchangeKey(vhost, source),
  declaredKey(destination_type, vhost, destination),
];

function declareBindings(declaring: Declaring): void {
  const { world, before, after, oldRefusals, fresh } = declaring;
  const changes = changesBetween(before.bindings, after.bindings, bindingKey);
  const autoDeleting = new Map(
    after.exchanges.filter((item) => item.auto_delete).map((item) => [exchangeKey(item.vhost, item.name), item]),
  );
  const unbind = (binding: BindingDefinition): unknown => admin.deleteBinding(world, binding.vhost, bindingOf(binding));
  const isFragile = (binding: BindingDefinition): boolean => autoDeleting.has(endsOf(binding)[0]);
  changes.removed.filter((binding) => !isFragile(binding)).forEach(unbind);
  for (const [key, binding] of changes.items) {
    const ends = endsOf(binding);
    if (!changes.added.has(key) && !oldRefusals.has(key) && !ends.some((end) => fresh.has(end))) continue;
    // An auto-delete exchange has gone with its last binding, if the other end was recreated.
    const source = autoDeleting.get(ends[0]);
    if (source) EXCHANGES.put(world, source);
    const { vhost, destination: name } = binding;
    agreed(declaring, key, { kind: 'binding', vhost, name }, admin.putBinding(world, vhost, bindingOf(binding)));
  }
  // Last, so that changing the key of its only binding does not cost an auto-delete exchange its life.
  changes.removed.filter(isFragile).forEach(unbind);
}
