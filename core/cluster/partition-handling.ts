import { PROFILES } from '../broker/profiles';
import { record } from '../insight/trace';
import type { PartitionHandling } from '../lab/cluster';
import type { World } from '../world';
import { startNode, stopNode } from './faults';
import { camp, factionsAround } from './split-brain';
import { type ClusterNode, MAIN_BROKER, nodesOf } from './state';

// `cluster_partition_handling`. Khepri needs none, as a minority can change nothing.

const handlingOf = (world: World): PartitionHandling =>
  PROFILES[world.profile].metadataStore === 'mnesia' ? world.partitionHandling : 'ignore';

/** RabbitMQ counts Erlang machines, so a node that was stopped or has paused still counts, and a killed one does not. */
function isInMinority({ cluster }: World, node: ClusterNode): boolean {
  const members = nodesOf(cluster, node.broker);
  const alive = members.filter((other) => other.state !== 'killed' && camp(other) === camp(node));
  return alive.length * 2 <= members.length;
}

const mustPause = (world: World, node: ClusterNode): boolean =>
  handlingOf(world) === 'pause_minority' && isInMinority(world, node);

export function pauseIfInMinority(world: World, name: string): void {
  const node = world.cluster.nodes.get(name);
  if (node?.state !== 'running' || !mustPause(world, node)) return;
  record(world, { type: 'split', node: name, change: 'paused' });
  stopNode(world, name);
  node.paused = true;
}

const connectionCount = (nodes: readonly ClusterNode[]): number =>
  nodes.reduce((sum, { memory }) => sum + (memory?.connections.size ?? 0), 0);

/** Once every node is up and in touch, all restart but the side with the most clients, then the most nodes. */
function autoheal(world: World, nodes: readonly ClusterNode[], settle: () => void): void {
  const [first] = nodes;
  if (!first || nodes.some(({ state, side }) => state !== 'running' || side !== first.side)) return;
  const losers = factionsAround(world.cluster, first)
    .sort((a, b) => connectionCount(a) - connectionCount(b) || a.length - b.length)
    .slice(0, -1)
    .flat();
  for (const { name } of losers) {
    record(world, { type: 'split', node: name, change: 'lost' });
    stopNode(world, name);
  }
  for (const { name } of losers) {
    settle();
    startNode(world, name);
  }
  settle();
}

/** Follows every fault, and every edit of the cluster. `settle` lets all that is due now happen. */
export function handlePartitions(world: World, settle: () => void): void {
  const nodes = nodesOf(world.cluster, MAIN_BROKER);
  if (handlingOf(world) === 'autoheal') autoheal(world, nodes, settle);
  for (const { name } of nodes) pauseIfInMinority(world, name);
  for (const node of nodes) {
    settle();
    if (node.paused && !mustPause(world, node)) startNode(world, node.name);
  }
  settle();
}
