import { fieldOf } from '../../amqp/table';
import { reachableFrom } from '../../cluster/network';
import { nodeOf, nodesOf, queuesIn } from '../../cluster/state';
import type { World } from '../../world';
import { matchingPolicies } from '../policies/policy';
import type { Vhost } from '../vhost';
import type { Queue } from './queue';
import { QUEUE_TYPES, policyTargetOf } from './types';

/** Every locator but `client-local` is another name for `balanced`. The policy wins over the argument. */
function isBalanced(vhost: Vhost, queue: Queue): boolean {
  const [policy] = matchingPolicies(vhost, queue.name, policyTargetOf(queue.type));
  const locator = ['queue-leader-locator', 'queue-master-locator']
    .flatMap((key) => [fieldOf(policy?.definition, key), fieldOf(queue.arguments, `x-${key}`)])
    .find((value) => value !== undefined);
  return locator !== undefined && locator !== 'client-local' && !queue.owner;
}

/** Of equals, the earlier stays ahead. */
const byFewest = (nodes: readonly string[], count: (node: string) => number): string[] =>
  nodes.toSorted((a, b) => count(a) - count(b));

/** Chooses the members and the leader of a new queue, which is being declared through `node`. */
export function placeQueue(world: World, vhost: Vhost, queue: Queue, node: string): void {
  const { cluster } = world;
  const { broker, metadata } = nodeOf(cluster, node);
  const type = QUEUE_TYPES[queue.type];
  const reachable = reachableFrom(cluster, node);
  const siblings = reachable.length > 1 ? queuesIn(metadata).filter((other) => other.type === queue.type) : [];
  const peers = reachable.filter((other) => other !== node).sort();
  const unreachable = nodesOf(cluster, broker).flatMap(({ name }) => (reachable.includes(name) ? [] : [name]));
  const memberships = (peer: string): number => siblings.filter(({ members }) => members?.includes(peer)).length;
  const members = type.chooseMembers?.(queue, [node, ...byFewest(peers, memberships), ...unreachable]);

  const candidates = [node, ...peers].filter((other) => members?.includes(other) ?? true);
  const leaderships = (peer: string): number => siblings.filter(({ leader }) => leader === peer).length;
  const staysLocal = candidates.includes(node) && !isBalanced(vhost, queue);
  const leader = staysLocal ? node : (byFewest(candidates, leaderships)[0] ?? node);
  queue.leader = leader;
  queue.members = members && [leader, ...members.filter((member) => member !== leader)];
}
