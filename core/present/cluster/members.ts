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

/** Whether a quorum queue or a stream would outlive the removal of these nodes, and never have a majority again. */
export function wouldBeStranded(
  { replicas }: PlacementView,
  leaving: readonly string[],
  nodes: readonly NodeView[],
): boolean {
  // A node that has just been removed is a member until the others have agreed on that.
  const present = replicas.filter(({ node }) => nodes.some(({ name }) => name === node));
  const staying = present.filter(({ node }) => !leaving.includes(node));
  if (staying.length === 0 || staying.length === present.length || !replicas.some(({ log }) => log)) return false;
  // A leader that stays gives up one member by itself. For the next, it needs a majority of the rest.
  const members = replicas.length - (staying.some(isLeading) ? 1 : 0);
  return staying.length * 2 <= members;
}

export const needsSync = ({ replicas }: PlacementView): boolean =>
  replicas.some(({ running, synchronised }) => running && synchronised === false);
