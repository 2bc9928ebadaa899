import { auditQueues } from '../broker/queues/mirrored/audit';
import { isMirrored } from '../broker/queues/mirrored/failover';
import type { Queue } from '../broker/queues/queue';
import { loseStored } from '../broker/queues/removal';
import { record } from '../insight/trace';
import { forEachCaused } from '../sim/clock';
import type { World } from '../world';
import { factionsAround } from './split-brain';
import { type ClusterNode, type Metadata, diskKey, nodesSharing, queuesIn } from './state';

/** Erases what the node has written for a queue that the other side does not know. */
function abandon(world: World, node: ClusterNode, queue: Queue): void {
  const { ref } = queue;
  if (isMirrored(queue)) node.disk.queues.delete(diskKey(ref));
  else loseStored(world, node, queue, 'split-brain');
  if (nodesSharing(world.cluster, node.metadata).length === 1) {
    record(world, { type: 'deleted', vhost: ref.vhost, kind: 'queue', name: ref.name, cause: 'split-brain' });
  }
}

export function adopt(world: World, node: ClusterNode, metadata: Metadata): void {
  record(world, { type: 'split', node: node.name, change: 'rejoined' });
  const known = new Set(queuesIn(metadata).map(({ ref }) => ref));
  forEachCaused(world, queuesIn(node.metadata), (queue) => {
    if (!known.has(queue.ref)) abandon(world, node, queue);
  });
  node.metadata = metadata;
  auditQueues(world, 'split-brain');
}

/** A node that is about to start takes the definitions of the nodes that are running, unless one of them has its own. */
export function rejoin(world: World, node: ClusterNode): void {
  const factions = factionsAround(world.cluster, node).sort((a, b) => b.length - a.length);
  const [host] = factions.flat();
  if (host && factions.flat().every(({ metadata }) => metadata !== node.metadata)) adopt(world, node, host.metadata);
}
