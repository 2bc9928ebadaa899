import { ownQueueKey } from '../../edits/find';
import { accountOf, operatorPoliciesOf, usersOf, vhostLimitsOf } from '../../lab/access';
import { consumerSchema, producerSchema } from '../../lab/clients';
import { exchangeSchema, queueSchema } from '../../lab/definitions';
import { type ItemKey, clientKey, declaredKey, noteKey } from '../../lab/keys';
import { type Lab, createLab, vhostsOf } from '../../lab/lab';
import { parameterKey, settingsOf } from '../../lab/parameters';
import { SHAPES } from '../../present/geometry/boxes';
import { isSame } from '../../sim/same';
import { relaysOf } from '../change/scope';

type Fields = Record<string, unknown>;

const BLANK = {
  producer: producerSchema.parse({ kind: 'producer', name: '-' }),
  consumer: consumerSchema.parse({ kind: 'consumer', name: '-' }),
  exchange: exchangeSchema.parse({ name: '-', type: 'direct' }),
  queue: queueSchema.parse({ name: '-' }),
};

/** A lab as `lesson.yaml` has it, without what is default. Passwords stay out, and producers wait to be told. */
export function labAsChange(lab: Lab): Fields {
  const { profile, paceMs, seed, partitionHandling, plugins, faults, nodes, definitions } = lab;
  const others = vhostsOf(lab).map((name) => [name, vhostIn(lab, name)] as const);
  return filled({
    ...differing({ profile, paceMs, seed, partitionHandling, plugins, faults }, createLab()),
    nodes: nodes.length > 1 ? nodes.length : undefined,
    backlogLimits: filled(byName(nodes, ({ backlogLimit }) => backlogLimit)),
    users: byName(usersOf(definitions), ({ name }) => userIn(lab, name)),
    ...contentsOf(lab, '/'),
    vhosts: Object.fromEntries(others.filter(([name, vhost]) => name !== '/' || Object.keys(vhost).length > 0)),
  });
}

function vhostIn(lab: Lab, name: string): Fields {
  const { definitions, separateVhosts } = lab;
  return filled({
    broker: separateVhosts.find(({ vhost }) => vhost === name)?.host,
    defaultQueueType: definitions.vhosts.find((vhost) => vhost.name === name)?.metadata?.default_queue_type,
    limits: vhostLimitsOf(definitions).find(({ vhost }) => vhost === name)?.value,
    ...(name !== '/' && contentsOf(lab, name)),
  });
}

function userIn({ definitions }: Lab, name: string): Fields {
  const { user, permissions = [], topicPermissions = [] } = accountOf(definitions, name) ?? {};
  const tags = typeof user?.tags === 'string' ? user.tags.split(',').filter(Boolean) : user?.tags;
  return filled({
    tags,
    limits: user?.limits,
    permissions: Object.fromEntries(
      permissions.map((each) => [each.vhost, picked(each, 'configure', 'write', 'read')]),
    ),
    topicPermissions: topicPermissions.map((each) => picked(each, 'vhost', 'exchange', 'write', 'read')),
  });
}

function contentsOf(lab: Lab, vhost: string): Fields {
  const { definitions, clients, notes, positions } = lab;
  const here = <Item extends { vhost: string }>(items: Item[]): Item[] => items.filter((item) => item.vhost === vhost);
  const pointOf = (key: ItemKey, kind: keyof typeof SHAPES): number[] | undefined => {
    const corner = positions[key];
    return corner && [corner.x + SHAPES[kind].width / 2, corner.y + SHAPES[kind].portY].map(Math.round);
  };
  const placed = (key: ItemKey, kind: keyof typeof SHAPES): Fields =>
    filled({ at: pointOf(key, kind), queueAt: pointOf(ownQueueKey(key), 'queue') });

  const clientsOf = (kind: 'producer' | 'consumer'): Fields =>
    byName(
      here(clients).filter((client) => client.kind === kind),
      (client) => ({ ...placed(clientKey(client.name), kind), ...differing(client, BLANK[kind], 'shape') }),
    );
  const declared = (kind: 'exchange' | 'queue'): Fields =>
    byName(here<{ name: string; vhost: string }>(definitions[`${kind}s`]), (item) => ({
      ...placed(declaredKey(kind, vhost, item.name), kind),
      ...differing(picked(item, ...Object.keys(BLANK[kind])), BLANK[kind]),
      ...filled({ bind: bindingsTo(lab, kind, item) }),
    }));
  const relays = (kind: 'shovel' | 'upstream'): Fields =>
    byName(here(relaysOf(lab, kind)), (relay) => ({
      ...placed(parameterKey(relay), kind),
      settings: settingsOf(relay),
    }));
  const policyOf = (policy: object): Fields => picked(policy, 'pattern', 'apply-to', 'priority', 'definition');

  return {
    producers: clientsOf('producer'),
    exchanges: declared('exchange'),
    queues: declared('queue'),
    consumers: clientsOf('consumer'),
    policies: byName(here(definitions.policies), policyOf),
    operatorPolicies: byName(here(operatorPoliciesOf(definitions)), ({ value }) => policyOf(value)),
    shovels: relays('shovel'),
    upstreams: relays('upstream'),
    notes: Object.fromEntries(here(notes).map(({ id, text }) => [id, { ...placed(noteKey(id), 'note'), text }])),
  };
}

function bindingsTo({ definitions }: Lab, kind: string, { vhost, name }: { vhost: string; name: string }): Fields {
  const keys = new Map<string, unknown[]>();
  for (const binding of definitions.bindings) {
    if (binding.vhost !== vhost || binding.destination_type !== kind || binding.destination !== name) continue;
    const { source, routing_key: key, arguments: table } = binding;
    keys.set(source, [...(keys.get(source) ?? []), isEmpty(table) ? key : { key, arguments: table }]);
  }
  return Object.fromEntries(keys);
}

const byName = <Item extends { name: string }>(items: Item[], fieldsOf: (item: Item) => unknown): Fields =>
  Object.fromEntries(items.map((item) => [item.name, fieldsOf(item)]));

const kept = (fields: object, keeps: (name: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => keeps(name, value)));

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);

const filled = (fields: Fields): Fields => kept(fields, (_, value) => !isEmpty(value));

const picked = (fields: object, ...names: string[]): Fields => kept(fields, (name) => names.includes(name));

/** Without its name and vhost, which a lesson gives by where it puts the item. */
const differing = (fields: object, blank: Fields, ...leftOut: string[]): Fields =>
  kept(fields, (name, value) => !['name', 'vhost', ...leftOut].includes(name) && !isSame(value, blank[name]));
