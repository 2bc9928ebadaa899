import { GUEST } from '../broker/access/user';
import { PREDECLARED } from '../broker/exchanges/predeclared';
import type { LiveExchange, LiveQueue, LiveVhost, QueueTypeName } from '../control/views';
import { definitionOf } from '../edits/adopt';
import { PREDECLARED_TYPES, findClient, findExchange, findQueue, queueTypeIn } from '../edits/find';
import { type Link, linkOf } from '../edits/links';
import { usersOf } from '../lab/access';
import type { Client } from '../lab/clients';
import type { BindingDefinition, ExchangeDefinition, PolicyDefinition, QueueDefinition } from '../lab/definitions';
import { type ItemKey, bindingKey, refOf } from '../lab/keys';
import type { Lab, Note } from '../lab/lab';
import { routingTypeOf } from '../lab/plugins';
import type { Names } from './fields/field';

interface InBroker {
  vhost: string;
  name: string;
}

/** What a key stands for. An exchange or a queue may be in the lab (`item`), in the broker (`live`), both or neither. */
export type Subject =
  | { kind: 'client'; item: Client }
  | ({ kind: 'exchange'; item?: ExchangeDefinition; live?: LiveExchange } & InBroker)
  | ({ kind: 'queue'; item?: QueueDefinition; live?: LiveQueue; type: QueueTypeName } & InBroker)
  | { kind: 'binding'; item: BindingDefinition; sourceType?: string; isForeign?: true }
  | { kind: 'policy'; item: PolicyDefinition }
  | { kind: 'note'; item: Note }
  | { kind: 'link'; link: Link };

export type SubjectOf<Kind> = Extract<Subject, { kind: Kind }>;

export function subjectOf(lab: Lab, vhosts: readonly LiveVhost[], key: ItemKey): Subject | undefined {
  const ref = refOf(key);
  if (!ref) return edgeSubject(lab, vhosts, key);
  const { name } = ref;
  if (!('vhost' in ref)) {
    const client = ref.kind === 'client' && findClient(lab, name);
    const note = ref.kind === 'note' && lab.notes.find(({ id }) => id === name);
    return client ? { kind: 'client', item: client } : note ? { kind: 'note', item: note } : undefined;
  }
  if (ref.kind === 'federation-upstream' || ref.kind === 'operator-policy') return undefined;
  const { vhost } = ref;
  const liveVhost = vhosts.find((each) => each.name === vhost);
  if (ref.kind === 'policy') {
    const item = lab.definitions.policies.find((policy) => policy.vhost === vhost && policy.name === name);
    return item && { kind: 'policy', item };
  }
  if (ref.kind === 'exchange') {
    const item = PREDECLARED_TYPES.has(name) ? undefined : findExchange(lab, vhost, name);
    return { kind: 'exchange', vhost, name, item, live: liveVhost?.exchanges.find((each) => each.name === name) };
  }
  const item = findQueue(lab, vhost, name);
  const live = liveVhost?.queues.find((each) => each.name === name);
  const type = (item && queueTypeIn(lab, vhost, name)) ?? live?.type ?? 'classic';
  return { kind: 'queue', vhost, name, item, live, type };
}

export const liveBindings = (vhosts: readonly LiveVhost[]): BindingDefinition[] =>
  vhosts.flatMap(({ name, bindings }) => bindings.map((binding) => definitionOf(name, binding)));

function edgeSubject(lab: Lab, vhosts: readonly LiveVhost[], key: ItemKey): Subject | undefined {
  const link = linkOf(key);
  if (link) return { kind: 'link', link };
  const item = lab.definitions.bindings.find((binding) => bindingKey(binding) === key);
  const source = item && findExchange(lab, item.vhost, item.source);
  if (item) return { kind: 'binding', item, sourceType: source && routingTypeOf(source) };
  const live = liveBindings(vhosts).find((binding) => bindingKey(binding) === key);
  return live && { kind: 'binding', item: live, isForeign: true };
}

/** The lab's own first, and then the exchanges that a client may use in every vhost. */
export function namesIn({ definitions, nodes }: Lab, vhost: string): Names {
  const namesOf = (items: readonly InBroker[]): string[] =>
    items.filter((item) => item.vhost === vhost).map(({ name }) => name);
  const builtIn = PREDECLARED.filter(({ internal }) => !internal).map(({ name }) => name);
  const exchanges = new Set([...namesOf(definitions.exchanges), ...builtIn]);
  exchanges.delete('');
  return {
    exchanges: [...exchanges],
    queues: [...new Set(namesOf(definitions.queues))],
    nodes: nodes.map(({ name }) => name),
    users: [...new Set([GUEST.name, ...usersOf(definitions).map(({ name }) => name)])],
  };
}
