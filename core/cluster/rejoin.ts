import { auditQueues } from '../broker/queues/mirrored/audit';
import { loseStored } from '../broker/queues/removal';
import { isKnownAnywhere } from '../broker/queues/sides';
import type { DeleteCause, DropCause } from '../insight/events';
import { record } from '../insight/trace';
import { forEachCaused } from '../sim/clock';
import type { World } from '../world';
import { factionsAround } from './split-brain';
import { type ClusterNode, type Metadata, nodesOf, queuesIn } from './state';

/** Tells of what was in these definitions, and is now in those of no node. */
function recordForgotten(world: World, broker: string, former: Metadata, cause: DeleteCause): void {
  const { cluster } = world;
  forEachCaused(world, queuesIn(former), ({ ref }) => {
    if (isKnownAnywhere(cluster, ref)) return;
    cluster.accounts.delete(ref.id);
    record(world, { type: 'deleted', vhost: ref.vhost, kind: 'queue', name: ref.name, cause });
  });
  for (const [vhost, { exchanges }] of former.vhosts) {
    forEachCaused(world, exchanges.keys(), (name) => {
      if (nodesOf(cluster, broker).some(({ metadata }) => metadata.vhosts.get(vhost)?.exchanges.has(name))) return;
      record(world, { type: 'deleted', vhost, kind: 'exchange', name, cause });
    });
  }
}

/** Gives a node that is down the definitions of another side, and erases the queues which that does not know. */
export function adopt(world: World, node: ClusterNode, metadata: Metadata, cause: DeleteCause): void {
  const former = node.metadata;
  const loss: DropCause = cause === 'split-brain' ? cause : 'disk-lost';
  const known = new Set(queuesIn(metadata).map(({ ref }) => ref));
  forEachCaused(world, queuesIn(former), (queue) => {
    if (!known.has(queue.ref)) loseStored(world, node, queue, loss);
  });
  node.metadata = metadata;
  recordForgotten(world, node.broker, former, cause);
  auditQueues(world, loss);
}

/** A node that is about to start takes the definitions of the nodes that are running, unless one of them has its own. */
export function rejoin(world: World, node: ClusterNode): void {
  const factions = factionsAround(world.cluster, node).sort((a, b) => b.length - a.length);
  const [host] = factions.flat();
  if (!host || factions.flat().some(({ metadata }) => metadata === node.metadata)) return;
  record(world, { type: 'split', node: node.name, change: 'rejoined' });
  adopt(world, node, host.metadata, 'split-brain');
}
