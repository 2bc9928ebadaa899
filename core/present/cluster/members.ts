import type { NodeView, PlacementView } from '../../control/views';
import type { LabNode } from '../../lab/cluster';
import { isLeading } from './faces';
import { areApart } from './layout';

export type MemberChange = 'add' | 'remove' | 'lead';

/** What `rabbitmq-queues` could do now about a queue on this node. Only a leader can, and only where it reaches. */
export function changesFor(
  { state, leader, replicas }: PlacementView,
  node: NodeView,
  nodes: readonly NodeView[],
): MemberChange[] {
  const leading = nodes.find(({ name }) => name === leader);
  if (state !== 'running' || leading?.broker !== node.broker || !replicas.some(({ log }) => log)) return [];
  const isReached = node.state === 'running' && !areApart(node, leading);
  const replica = replicas.find((each) => each.node === node.name);
  if (!replica) return isReached ? ['add'] : [];
  if (replicas.length === 1) return [];
  return isReached && replica.running && !isLeading(replica) ? ['lead', 'remove'] : ['remove'];
}

/** The nodes that the lab has gained or lost, and the cluster has not yet. */
export function waitingNodes(
  wanted: readonly LabNode[],
  nodes: readonly NodeView[],
): Record<'join' | 'leave', string[]> {
  const names = wanted.map(({ name }) => name);
  const members = nodes.filter(({ broker }) => broker === '').map(({ name }) => name);
  return {
    join: names.filter((name) => !members.includes(name)),
    leave: members.filter((name) => !names.includes(name)),
  };
}

export const needsSync = ({ replicas }: PlacementView): boolean =>
  replicas.some(({ running, synchronised }) => running && synchronised === false);
