import { bestOf } from '../../cluster/majority';
import { hasLine } from '../../cluster/network';
import { estrangedFrom } from '../../cluster/split-brain';
import { type ClusterNode, MAIN_BROKER, type Memory, nodesOf } from '../../cluster/state';
import { assert } from '../../sim/assert';
import type { World } from '../../world';

// The files of this folder give RabbitMQ's info items, under its names, as one node sees them. They only read.

export interface NodeInfo {
  name: string;
  type: 'disc';
  running: boolean;
  being_drained: boolean;
  uptime?: number;
  /** Its connections, channels and queues, each of which is a process. */
  proc_used?: number;
  /** The sockets of its clients. */
  fd_used?: number;
  mem_alarm?: boolean;
  disk_free_alarm?: boolean;
  partitions?: string[];
}

/** The node that answers on the management port. If none is running, it is one that still has the definitions. */
export function managementNode(world: World, broker = MAIN_BROKER): ClusterNode {
  const node = bestOf(world, nodesOf(world.cluster, broker));
  assert(node, 'a broker has at least one node');
  return node;
}

/** The nodes of its cluster that would answer it, itself included. */
export const answeringNodes = ({ cluster }: World, viewer: ClusterNode): ClusterNode[] =>
  nodesOf(cluster, viewer.broker).filter(
    ({ name, state }) => state === 'running' && hasLine(cluster, viewer.name, name),
  );

const usageOf = ({ nowMs }: World, { startedAtMs, connections, channels, queues }: Memory): Partial<NodeInfo> => ({
  uptime: Math.floor(nowMs - startedAtMs),
  proc_used: connections.size + channels.size + queues.size,
  fd_used: connections.size,
});

export function nodeInfos(world: World, viewer: ClusterNode): NodeInfo[] {
  const answering = answeringNodes(world, viewer);
  return nodesOf(world.cluster, viewer.broker).map((node) => ({
    name: node.name,
    type: 'disc',
    running: answering.includes(node),
    being_drained: false,
    ...(answering.includes(node) && {
      ...(node.memory && usageOf(world, node.memory)),
      mem_alarm: node.alarms.includes('memory'),
      disk_free_alarm: node.alarms.includes('disk'),
      partitions: estrangedFrom(world.cluster, node),
    }),
  }));
}
