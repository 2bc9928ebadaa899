import { putOperatorPolicy, removeAccess } from '../../edits/access';
import { change as edit } from '../../edits/outcome';
import { operatorPoliciesOf } from '../../lab/access';
import { type Client, consumerSchema, producerSchema } from '../../lab/clients';
import { type BindingDefinition, exchangeSchema, queueSchema } from '../../lab/definitions';
import { operatorPolicyKey } from '../../lab/keys';
import type { Lab, Note } from '../../lab/lab';
import { settingsOf } from '../../lab/parameters';
import { entriesIn } from '../../lab/sections';
import type { Contents } from '../schema/change';
import { type Placing, positionsIn } from './positions';
import { type Item, RELAYS, type Scope, isNamedIn, itemNamed, relaysOf, vhostOf } from './scope';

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
