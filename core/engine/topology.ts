import { liveVhosts } from '../control/live';
import { type ItemKey, bindingKey, exchangeKey, queueKey } from '../lab/keys';
import { endsOf } from '../run/declare';
import type { Run } from '../run/run';
import type { Absence, Topology } from './views';

/** What the broker has, and why it lacks the rest of what it was given. */
export function topologyOf({ world, declared, refusals }: Run): Topology {
  const absent: Record<ItemKey, Absence> = {};
  const noteDeleted = (key: ItemKey, deletedKey: ItemKey): void => {
    const cause = world.trace.deletions.get(deletedKey);
    if (cause) absent[key] = { why: 'deleted', cause };
  };
  const keys = [
    ...declared.exchanges.map(({ vhost, name }) => exchangeKey(vhost, name)),
    ...declared.queues.map(({ vhost, name }) => queueKey(vhost, name)),
  ];
  for (const key of keys) noteDeleted(key, key);
  for (const binding of declared.bindings) {
    for (const end of endsOf(binding)) noteDeleted(bindingKey(binding), end);
  }
  for (const [key, reason] of refusals) absent[key] = { why: 'refused', reason };
  return { vhosts: liveVhosts(world), absent };
}
