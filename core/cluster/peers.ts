import { losePeer, regainPeer, retryStalled } from '../broker/channels/peers';
import { findStranded } from '../broker/queues/mirrored/failover';
import { announceLeader } from '../broker/queues/outbox';
import { applyCommand, keepProcesses } from '../broker/queues/process';
import type { PeerNews } from '../broker/queues/queue-type';
import { forEachCaused } from '../sim/clock';
import type { World } from '../world';
import { updateAlarms } from './alarms';
import { updateLines } from './network';
import { pauseIfInMinority } from './partition-handling';
import { lineKey, memoryOf } from './state';
import type { ClusterTask } from './tasks';

// What a node does when it learns that a peer has come or gone.

type Task<Type> = Extract<ClusterTask, { type: Type }>;

function tellQueues(world: World, node: string, news: PeerNews): void {
  forEachCaused(world, memoryOf(world.cluster, node)?.queues.values() ?? [], (process) => {
    applyCommand(world, process, news);
  });
}

export function peerUp(world: World, { node, peer, line }: Task<'peer-up'>): void {
  const memory = memoryOf(world.cluster, node);
  if (!memory || world.cluster.lines.get(lineKey(node, peer)) !== line) return;
  if (!memory.peers.has(peer)) regainPeer(world, memory, peer);
  memory.peers.set(peer, line);
  keepProcesses(world, node);
  tellQueues(world, node, { type: 'peer-up', node: peer });
  for (const process of memory.queues.values()) announceLeader(world, process, peer);
  retryStalled(world, memory);
  updateAlarms(world);
}

export function peerDown(world: World, { node, peer, how }: Task<'peer-down'>): void {
  pauseIfInMinority(world, node);
  const memory = memoryOf(world.cluster, node);
  if (!memory?.peers.delete(peer)) return;
  tellQueues(world, node, { type: 'peer-down', node: peer, how });
  losePeer(world, memory, peer);
  findStranded(world, node);
  updateAlarms(world);
}

export function hearSilence(world: World, { node, peer, freezeId, givesUp }: Task<'silence'>): void {
  const freeze = world.cluster.nodes.get(peer)?.freeze;
  if (freeze?.id !== freezeId || !memoryOf(world.cluster, node)?.peers.has(peer)) return;
  if (!givesUp) return tellQueues(world, node, { type: 'peer-silent', node: peer });
  freeze.timedOut = true;
  updateLines(world);
}
