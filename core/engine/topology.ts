import { liveVhosts } from '../control/live';
import { liveRelays } from '../control/relay-views';
import { definitionOf } from '../edits/adopt';
import type { BindingDefinition, Definitions } from '../lab/definitions';
import { type ItemKey, bindingKey, clientKey, exchangeKey, queueKey } from '../lab/keys';
import { idleVhosts } from '../run/brokers';
import { endsOf } from '../run/declare';
import { type Holdup, holdupOf } from '../run/nodes';
import type { Run } from '../run/run';
import type { Absence, Topology } from './views';

const keysOf = ({ exchanges, queues, bindings }: Definitions): ItemKey[] => [
  ...exchanges.map(({ vhost, name }) => exchangeKey(vhost, name)),
  ...queues.map(({ vhost, name }) => queueKey(vhost, name)),
  ...bindings.map(bindingKey),
];

/** Without the arguments, which the broker may keep in another form than the lab does. */
const routeOf = (binding: BindingDefinition): ItemKey => bindingKey({ ...binding, arguments: {} });

function waitingItems({ lab, declared }: Run, why: Holdup): Record<ItemKey, Absence> {
  const sent = new Set(keysOf(declared));
  return Object.fromEntries(keysOf(lab.definitions).flatMap((key) => (sent.has(key) ? [] : [[key, { why }]])));
}

export const handLinksOf = ({ world }: Run): Topology['handLinks'] =>
  [...world.clients.values()].flatMap(({ config: { vhost, name }, session }) =>
    [...(session?.handChannels.values() ?? [])].flatMap(({ queues }) =>
      Array.from(queues, (queue) => ({ queue: queueKey(vhost, queue), client: clientKey(name) })),
    ),
  );

/** What the broker has, and why it lacks the rest of what it was given. */
export function topologyOf(run: Run): Topology {
  const { world, declared, refusals } = run;
  const holdup = holdupOf(world);
  const isWaiting = holdup !== undefined || idleVhosts(world).size > 0;
  const absent: Record<ItemKey, Absence> = isWaiting ? waitingItems(run, holdup ?? 'no-node') : {};
  const vhosts = liveVhosts(world);
  // What one side of a partition has deleted, the side that is shown may still have.
  const present = new Set(
    vhosts.flatMap(({ name: vhost, exchanges, queues }) => [
      ...exchanges.map(({ name }) => exchangeKey(vhost, name)),
      ...queues.map(({ name }) => queueKey(vhost, name)),
    ]),
  );
  const noteDeleted = (key: ItemKey, deletedKey: ItemKey): void => {
    const cause = world.trace.deletions.get(deletedKey);
    if (cause && !present.has(deletedKey)) absent[key] = { why: 'deleted', cause };
  };
  for (const key of keysOf({ ...declared, bindings: [] })) noteDeleted(key, key);
  const bound = new Set(
    vhosts.flatMap(({ name, bindings }) => bindings.map((binding) => routeOf(definitionOf(name, binding)))),
  );
  for (const binding of declared.bindings) {
    // A client can unbind it, and an end that is deleted and declared again comes back without it.
    if (!bound.has(routeOf(binding))) absent[bindingKey(binding)] = { why: 'unbound' };
    for (const end of endsOf(binding)) noteDeleted(bindingKey(binding), end);
  }
  for (const [key, reason] of refusals) absent[key] = { why: 'refused', reason };
  return { vhosts, relays: liveRelays(world), handLinks: handLinksOf(run), absent, holdup };
}
