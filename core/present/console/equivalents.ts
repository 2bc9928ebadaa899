import { tagList } from '../../broker/access/user';
import { propertiesKey } from '../../control/api/properties-key';
import { PREDECLARED_TYPES } from '../../edits/find';
import {
  asPolicy,
  operatorPoliciesOf,
  permissionsOf,
  topicPermissionsOf,
  usersOf,
  vhostLimitsOf,
} from '../../lab/access';
import type { BindingDefinition, Definitions, PolicyDefinition } from '../../lab/definitions';
import * as keys from '../../lab/keys';
import { type Lab, createLab, vhostsOf } from '../../lab/lab';
import { isUnfinished, parameterKey, parametersOf } from '../../lab/parameters';
import { changesBetween } from '../../run/changes';
import { type Step, ctl } from './steps';

// What an operator would type to do to a real broker what the lab does to Warren's.

interface Kind<Item> {
  listOf: (definitions: Definitions) => readonly Item[];
  keyOf: (item: Item) => keys.ItemKey;
  put: (item: Item) => Step;
  remove: (item: Item) => Step;
  /** RabbitMQ cannot change it, so it is deleted and declared again. */
  isFixed?: true;
  /** The items that it belongs to. It goes when one of them is declared again. */
  ownersOf?: (item: Item) => keys.ItemKey[];
}

interface Difference {
  removals: Step[];
  /** Each with the keys that it is about, its own first. */
  additions: { keys: keys.ItemKey[]; step: Step }[];
}

/** `redeclared` gathers the keys of what is deleted and declared again, for the kinds that come later. */
type Differ = (before: Definitions, after: Definitions, redeclared: Set<keys.ItemKey>) => Difference;

const differ =
  <Item>({ listOf, keyOf, put, remove, isFixed, ownersOf }: Kind<Item>): Differ =>
  (before, after, redeclared) => {
    const { items, added, changed, removed } = changesBetween(listOf(before), listOf(after), keyOf);
    const fixed = [...items].filter(([key]) => isFixed && changed.has(key) && !added.has(key));
    for (const [key] of fixed) redeclared.add(key);
    const additions = [...items]
      .map(([key, item]) => ({ keys: [key, ...(ownersOf?.(item) ?? [])], item }))
      .filter(({ keys: [own = '', ...owners] }) => changed.has(own) || owners.some((key) => redeclared.has(key)))
      .map(({ item, ...about }) => ({ ...about, step: put(item) }));
    return { removals: [...removed, ...fixed.map(([, item]) => item)].map(remove), additions };
  };

const put = (path: string[], body: object, ...commands: string[][]): Step => ({
  method: 'PUT',
  path,
  body,
  ctl: commands.length > 0 ? commands : undefined,
});
const remove = (path: string[], command?: string[]): Step => ({ method: 'DELETE', path, ctl: command && [command] });

function policyKind(
  word: 'policy' | 'operator_policy',
  resource: string,
): Pick<Kind<PolicyDefinition>, 'put' | 'remove'> {
  return {
    put({ vhost, name, pattern, definition, priority, 'apply-to': applyTo }) {
      const options = { vhost, 'apply-to': applyTo === 'all' ? undefined : applyTo, priority: priority || undefined };
      const command = ctl(`set_${word}`, options, name, pattern, JSON.stringify(definition));
      return put([resource, vhost, name], { pattern, 'apply-to': applyTo, priority, definition }, command);
    },
    remove: ({ vhost, name }) => remove([resource, vhost, name], ctl(`clear_${word}`, { vhost }, name)),
  };
}

const bindingPath = ({ vhost, source, destination, destination_type }: BindingDefinition): string[] => [
  ...['bindings', vhost, 'e', source],
  ...[destination_type === 'queue' ? 'q' : 'e', destination],
];

export const vhostKey = (name: string): keys.ItemKey => `vhost/${name}`;

/** In the order in which they can be made. They are removed in the opposite one. */
const KINDS: Differ[] = [
  differ({
    listOf: ({ vhosts }) => vhosts,
    keyOf: ({ name }) => vhostKey(name),
    put({ name, metadata }) {
      const type = metadata?.default_queue_type === 'undefined' ? undefined : metadata?.default_queue_type;
      // The API lets whoever makes a vhost use it, and rabbitmqctl does not.
      const grant = ctl('set_permissions', { vhost: name }, 'guest', '.*', '.*', '.*');
      return put(
        ['vhosts', name],
        { default_queue_type: type },
        ctl('add_vhost', { 'default-queue-type': type }, name),
        grant,
      );
    },
    remove: ({ name }) => remove(['vhosts', name], ctl('delete_vhost', {}, name)),
  }),
  differ({
    listOf: usersOf,
    keyOf: ({ name }) => keys.userKey(name),
    // rabbitmqctl has no one command that both makes a user and changes one, and none that changes a hash.
    put({ name, password, password_hash: hash, hashing_algorithm, tags }) {
      const secret =
        typeof password === 'string' && !hash ? { password } : { password_hash: hash ?? '', hashing_algorithm };
      return put(['users', name], { ...secret, tags: tagList(tags ?? []).join() });
    },
    remove: ({ name }) => remove(['users', name], ctl('delete_user', {}, name)),
  }),
  differ({
    listOf: permissionsOf,
    keyOf: ({ user, vhost }) => keys.permissionKey(user, vhost),
    ownersOf: ({ user }) => [keys.userKey(user)],
    put: ({ user, vhost, configure, write, read }) =>
      put(
        ['permissions', vhost, user],
        { configure, write, read },
        ctl('set_permissions', { vhost }, user, configure, write, read),
      ),
    remove: ({ user, vhost }) => remove(['permissions', vhost, user], ctl('clear_permissions', { vhost }, user)),
  }),
  differ({
    listOf: topicPermissionsOf,
    keyOf: ({ user, vhost, exchange }) => keys.permissionKey(user, vhost, exchange),
    ownersOf: ({ user }) => [keys.userKey(user)],
    put({ user, vhost, exchange, write, read }) {
      const command = ctl('set_topic_permissions', { vhost }, user, exchange, write, read);
      return put(['topic-permissions', vhost, user], { exchange, write, read }, command);
    },
    remove: ({ user, vhost, exchange }) =>
      remove(['topic-permissions', vhost, user, exchange], ctl('clear_topic_permissions', { vhost }, user, exchange)),
  }),
  differ({
    listOf: ({ policies }) => policies,
    keyOf: ({ vhost, name }) => keys.policyKey(vhost, name),
    ...policyKind('policy', 'policies'),
  }),
  differ({
    listOf: (definitions) => operatorPoliciesOf(definitions).map(asPolicy),
    keyOf: ({ vhost, name }) => keys.operatorPolicyKey(vhost, name),
    ...policyKind('operator_policy', 'operator-policies'),
  }),
  differ({
    listOf: ({ exchanges }) => exchanges.filter(({ name }) => !PREDECLARED_TYPES.has(name)),
    keyOf: ({ vhost, name }) => keys.exchangeKey(vhost, name),
    isFixed: true,
    put: ({ vhost, name, type, durable, auto_delete, internal, arguments: table }) =>
      put(['exchanges', vhost, name], { type, durable, auto_delete, internal, arguments: table }),
    remove: ({ vhost, name }) => remove(['exchanges', vhost, name]),
  }),
  differ({
    listOf: ({ queues }) => queues,
    keyOf: ({ vhost, name }) => keys.queueKey(vhost, name),
    isFixed: true,
    put: ({ vhost, name, durable, auto_delete, arguments: table }) =>
      put(['queues', vhost, name], { durable, auto_delete, arguments: table }),
    remove: ({ vhost, name }) => remove(['queues', vhost, name], ctl('delete_queue', { vhost }, name)),
  }),
  differ({
    listOf: ({ bindings }) => bindings,
    keyOf: keys.bindingKey,
    ownersOf: ({ vhost, source, destination, destination_type }) => [
      keys.exchangeKey(vhost, source),
      keys.declaredKey(destination_type, vhost, destination),
    ],
    put: (binding) => ({
      method: 'POST',
      path: bindingPath(binding),
      body: { routing_key: binding.routing_key, arguments: binding.arguments },
    }),
    remove: (binding) =>
      remove([
        ...bindingPath(binding),
        propertiesKey({ routingKey: binding.routing_key, arguments: binding.arguments }),
      ]),
  }),
  differ({
    listOf: (definitions) => [
      ...vhostLimitsOf(definitions),
      ...parametersOf(definitions).filter((each) => !isUnfinished(each)),
    ],
    ownersOf: ({ component, vhost }) => (component === 'vhost-limits' ? [vhostKey(vhost)] : []),
    keyOf: (each) => (each.component === 'vhost-limits' ? keys.limitsKey(each.vhost) : parameterKey(each)),
    put: ({ vhost, component, name, value }) =>
      put(
        ['parameters', component, vhost, name],
        { value },
        ctl('set_parameter', { vhost }, component, name, JSON.stringify(value)),
      ),
    remove: ({ vhost, component, name }) =>
      remove(['parameters', component, vhost, name], ctl('clear_parameter', { vhost }, component, name)),
  }),
];

/** With the vhosts that the lab only implies, and the one that every broker has. */
function definitionsOf(lab: Lab): Definitions {
  const listed = new Map(lab.definitions.vhosts.map((vhost) => [vhost.name, vhost]));
  const vhosts = [...new Set(['/', ...vhostsOf(lab)])].map((name) => ({ name, metadata: listed.get(name)?.metadata }));
  return { ...lab.definitions, vhosts };
}

function differences(before: Lab, after: Lab): Difference[] {
  const [from, to] = [definitionsOf(before), definitionsOf(after)];
  const redeclared = new Set<keys.ItemKey>();
  return KINDS.map((kind) => kind(from, to, redeclared));
}

/** What turns a broker that has the one lab's definitions into one that has the other's. */
export function stepsBetween(before: Lab, after: Lab): Step[] {
  const all = differences(before, after);
  return [
    ...all.toReversed().flatMap(({ removals }) => removals),
    ...all.flatMap(({ additions }) => additions.map(({ step }) => step)),
  ];
}

const EMPTY_LAB = createLab();

/** What makes this item on a broker that lacks it, with what belongs to it: a queue's bindings, a user's permissions. */
export const stepsFor = (lab: Lab, key: keys.ItemKey): Step[] =>
  differences(EMPTY_LAB, lab).flatMap(({ additions }) =>
    additions.filter((addition) => addition.keys.includes(key)).map(({ step }) => step),
  );
