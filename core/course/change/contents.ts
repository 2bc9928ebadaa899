import { putOperatorPolicy, removeAccess } from '../../edits/access';
import { ownQueueKey } from '../../edits/find';
import { change as edit } from '../../edits/outcome';
import { operatorPoliciesOf } from '../../lab/access';
import { type Client, consumerSchema, producerSchema } from '../../lab/clients';
import { type BindingDefinition, exchangeSchema, queueSchema } from '../../lab/definitions';
import { type ItemKey, awayKey, clientKey, declaredKey, noteKey, operatorPolicyKey } from '../../lab/keys';
import type { Lab, Note, Position } from '../../lab/lab';
import { type Parameter, linkName, parameterKey, parametersOf, settingsOf } from '../../lab/parameters';
import { entriesIn } from '../../lab/sections';
import { SHAPES } from '../../present/geometry/boxes';
import type { Contents } from '../schema/change';

type Item = { name: string; vhost: string };
type Point = [x: number, y: number];
type Placing = { at?: Point; queueAt?: Point; seenFrom?: Map<string, Point> };
/** The vhost that the tables stand under. Those at the top of a change have none, and reach into any. */
type Scope = string | undefined;

const RELAYS = { shovel: 'shovel', upstream: 'federation-upstream' } as const;

/** Every vhost has these already, so a change can only place them or bind to them. */
export const isPredeclared = (exchange: string): boolean => exchange === '' || exchange.startsWith('amq.');

export function applyContents(lab: Lab, contents: Contents, scope?: string): Lab {
  const { producers, exchanges, queues, consumers, policies } = contents;
  const { definitions } = lab;
  // No two clients share a name, so one that is named under another vhost moves there.
  const clients = lab.clients.map((client) =>
    scope !== undefined && (producers.has(client.name) || consumers.has(client.name))
      ? { ...client, vhost: scope }
      : client,
  );
  // A lesson's producer sends only what a script or the learner tells it to, unless it is given a shape.
  const withProducers = merged(clients, producers, scope, (fields): Client =>
    producerSchema.strip().parse({ shape: 'manual', ...fields, kind: 'producer' }),
  );
  const changed: Lab = {
    ...lab,
    clients: merged(withProducers, consumers, scope, (fields): Client =>
      consumerSchema.strip().parse({ ...fields, kind: 'consumer' }),
    ),
    notes: notesAfter(lab, contents, scope),
    definitions: {
      ...definitions,
      exchanges: merged(definitions.exchanges, exchanges, scope, (fields) =>
        exchangeSchema.parse({ type: 'direct', ...fields }),
      ).filter(({ name }) => !(isPredeclared(name) && exchanges.has(name))),
      queues: merged(definitions.queues, queues, scope, (fields) => queueSchema.parse(fields)),
      policies: [
        ...definitions.policies.filter((policy) => !isNamedIn(policies, definitions.policies, policy, scope)),
        ...[...policies].flatMap(([name, policy]) =>
          policy ? [{ name, ...policy, vhost: scope ?? policy.vhost }] : [],
        ),
      ],
    },
  };
  const whole = withOperatorPolicies(withRelays(changed, contents, scope), contents, scope);
  return {
    ...whole,
    definitions: { ...whole.definitions, bindings: bindingsAfter(lab, whole, contents, scope) },
    positions: { ...lab.positions, ...positionsIn(whole, contents, scope) },
  };
}

/** Where several vhosts have the name, a change that names no vhost means the one in `/`. */
function itemNamed<Found extends Item>(items: Found[], name: string, scope: Scope): Found | undefined {
  const named = items.filter((item) => item.name === name);
  return named.find(({ vhost }) => vhost === (scope ?? '/')) ?? (scope === undefined ? named[0] : undefined);
}

const isNamedIn = (changes: Map<string, unknown>, items: Item[], item: Item, scope: Scope): boolean =>
  changes.has(item.name) && itemNamed(items, item.name, scope) === item;

const vhostOf = (items: Item[], name: string, scope: Scope): string =>
  scope ?? itemNamed(items, name, scope)?.vhost ?? '/';

function merged<Made extends Item, Fields extends Placing & { bind?: unknown; declared?: false }>(
  items: Made[],
  changes: Map<string, Fields | null>,
  scope: Scope,
  make: (fields: Item & Partial<Made & Fields>) => Made,
): Made[] {
  const added = [...changes.keys()].filter((name) => !itemNamed(items, name, scope));
  const all = [...items, ...added.map((name) => ({ name, vhost: scope ?? '/' }))];
  return all.flatMap((item) => {
    const change = isNamedIn(changes, all, item, scope) ? changes.get(item.name) : undefined;
    if (change === null || change?.declared === false) return [];
    if (change === undefined) return [item as Made];
    const { at, seenFrom, bind, ...fields } = change;
    return [make({ ...item, ...fields } as Item & Partial<Made & Fields>)];
  });
}

function notesAfter({ notes }: Lab, contents: Contents, scope: Scope): Note[] {
  const named = notes.map(({ id, ...note }) => ({ name: id, ...note }));
  return merged(named, contents.notes, scope, ({ name, vhost, text = '' }) => ({ name, vhost, text })).map(
    ({ name, ...note }) => ({ id: name, ...note }),
  );
}

const relaysOf = ({ definitions }: Lab, kind: keyof typeof RELAYS): Parameter[] =>
  parametersOf(definitions).filter(({ component }) => component === RELAYS[kind]);

function withRelays(lab: Lab, contents: Contents, scope: Scope): Lab {
  if (contents.shovels.size + contents.upstreams.size === 0) return lab;
  let parameters: unknown[] = entriesIn(lab.definitions, 'parameters');
  for (const kind of ['shovel', 'upstream'] as const) {
    const old = relaysOf(lab, kind);
    const relays = merged(old, contents[`${kind}s`], scope, ({ vhost, name, value = {}, settings }) => {
      const relay = { vhost, component: RELAYS[kind], name, value };
      const entries = Object.entries({ ...settingsOf(relay), ...settings });
      return { ...relay, value: Object.fromEntries(entries.filter(([, setting]) => setting !== null)) };
    });
    parameters = [...parameters.filter((entry) => !old.some((relay) => relay === entry)), ...relays];
  }
  return { ...lab, definitions: { ...lab.definitions, parameters } };
}

function withOperatorPolicies(lab: Lab, { operatorPolicies }: Contents, scope: Scope): Lab {
  return [...operatorPolicies].reduce((sofar, [name, policy]) => {
    if (policy) {
      const { vhost, ...value } = policy;
      return putOperatorPolicy(sofar, { vhost: scope ?? vhost, component: 'operator_policy', name, value });
    }
    const key = operatorPolicyKey(vhostOf(operatorPoliciesOf(sofar.definitions), name, scope), name);
    return edit(sofar, (draft) => removeAccess(draft, new Set([key])));
  }, lab);
}

function bindingsAfter(before: Lab, after: Lab, contents: Contents, scope: Scope): BindingDefinition[] {
  let { bindings } = before.definitions;
  for (const kind of ['exchange', 'queue'] as const) {
    for (const [name, item] of contents[`${kind}s`]) {
      if (item && !item.bind) continue;
      const vhostIn = ({ definitions }: Lab): string => vhostOf(definitions[`${kind}s`], name, scope);
      const isReplaced = ({ vhost, source, destination, destination_type }: BindingDefinition): boolean =>
        vhost === vhostIn(before) &&
        ((destination_type === kind && destination === name) || (!item && kind === 'exchange' && source === name));
      const to = { vhost: vhostIn(after), destination: name, destination_type: kind };
      bindings = [
        ...bindings.filter((binding) => !isReplaced(binding)),
        ...[...(item?.bind ?? [])].flatMap(([source, keys]) =>
          keys.map((bound) => ({ source, ...to, routing_key: bound.key, arguments: bound.arguments })),
        ),
      ];
    }
  }
  return bindings;
}

/** The canvas downstream draws the queue that a federated exchange's link has upstream. */
const linkQueueKeys = ({ definitions }: Lab, vhost: string, upstream: string): ItemKey[] =>
  definitions.exchanges
    .filter((exchange) => exchange.vhost === vhost)
    .map(({ name }) => awayKey(ownQueueKey(clientKey(linkName(upstream, 'exchange', vhost, name))), vhost));

function positionsIn(lab: Lab, contents: Contents, scope: Scope): Record<ItemKey, Position> {
  const positions: Record<ItemKey, Position> = {};
  const put = (key: ItemKey, kind: keyof typeof SHAPES, point: Point | undefined): void => {
    if (point) positions[key] = { x: point[0] - SHAPES[kind].width / 2, y: point[1] - SHAPES[kind].portY };
  };
  const place = (key: ItemKey, kind: keyof typeof SHAPES, placing: Placing | null): void => {
    put(key, kind, placing?.at);
    put(ownQueueKey(key), 'queue', placing?.queueAt);
    for (const [vhost, point] of placing?.seenFrom ?? []) put(awayKey(key, vhost), kind, point);
  };
  for (const kind of ['producer', 'consumer'] as const) {
    for (const [name, client] of contents[`${kind}s`]) place(clientKey(name), kind, client);
  }
  for (const kind of ['exchange', 'queue'] as const) {
    for (const [name, item] of contents[`${kind}s`]) {
      place(declaredKey(kind, vhostOf(lab.definitions[`${kind}s`], name, scope), name), kind, item);
    }
  }
  for (const kind of ['shovel', 'upstream'] as const) {
    for (const [name, relay] of contents[`${kind}s`]) {
      const vhost = vhostOf(relaysOf(lab, kind), name, scope);
      place(parameterKey({ vhost, component: RELAYS[kind], name }), kind, relay);
      if (kind === 'upstream') for (const key of linkQueueKeys(lab, vhost, name)) put(key, 'queue', relay?.queueAt);
    }
  }
  for (const [id, note] of contents.notes) place(noteKey(id), 'note', note);
  return positions;
}
