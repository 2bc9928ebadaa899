import { canReach, hasLine } from '../../cluster/network';
import { type Cluster, type ClusterNode, nodeOf, nodesSharing, queueOf } from '../../cluster/state';
import type { Queue, QueueRef } from './queue';
import { QUEUE_TYPES } from './types';

// Where a partition leaves each side with definitions of its own, a classic queue becomes two. A Raft group stays one.

export const staysOne = ({ type }: Queue): boolean => QUEUE_TYPES[type].capabilities.needsMajority ?? false;

/** The nodes for which this is the same queue as it is for `node`. */
export const nodesKnowing = (cluster: Cluster, node: string, queue: Queue): ClusterNode[] =>
  staysOne(queue)
    ? [...cluster.nodes.values()].filter(({ name }) => queueOf(cluster, name, queue.ref))
    : nodesSharing(cluster, nodeOf(cluster, node).metadata);

export const isKnownAnywhere = (cluster: Cluster, ref: QueueRef): boolean =>
  [...cluster.nodes.keys()].some((name) => queueOf(cluster, name, ref));

/** Across a partition that has healed, a queue that is not mirrored is found where it was, if it is still there. */
export function canReachHome(cluster: Cluster, node: string, { ref, leader }: Queue): boolean {
  if (canReach(cluster, node, leader)) return true;
  const there = hasLine(cluster, node, leader) ? queueOf(cluster, leader, ref) : undefined;
  return there !== undefined && (staysOne(there) || !there.members);
}

/** Changes what each side has on record for the queue. */
export function amend(cluster: Cluster, node: string, queue: Queue, change: Partial<Queue>): void {
  Object.assign(queue, change);
  for (const { name } of nodesKnowing(cluster, node, queue))
    Object.assign(queueOf(cluster, name, queue.ref) ?? {}, change);
}
