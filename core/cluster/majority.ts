import type { Refusal } from '../amqp/errors';
import { PROFILES } from '../broker/profiles';
import type { World } from '../world';
import { type ClusterNode, lineKey, nodeOf, nodesOf } from './state';

/** Whether the node and those that would answer it now are more than half of their cluster. */
export function hasMajority({ cluster }: World, node: ClusterNode): boolean {
  const members = nodesOf(cluster, node.broker);
  const answering = members.filter(
    (other) => other.state === 'running' && (other === node || cluster.lines.has(lineKey(node.name, other.name))),
  );
  return node.state === 'running' && answering.length * 2 > members.length;
}

export const canChangeTopology = (world: World, node: ClusterNode): boolean =>
  PROFILES[world.profile].metadataStore === 'khepri' ? hasMajority(world, node) : node.state === 'running';

/** Of these nodes, the one through which the lab and the management API see and do things. */
export const bestOf = (world: World, nodes: readonly ClusterNode[]): ClusterNode | undefined =>
  nodes.find((node) => hasMajority(world, node)) ?? nodes.find(({ state }) => state === 'running') ?? nodes[0];

export const nodeServing = (world: World, vhost: string): ClusterNode | undefined =>
  bestOf(
    world,
    [...world.cluster.nodes.values()].filter(({ metadata }) => metadata.vhosts.has(vhost)),
  );

const KHEPRI_TIMEOUT_MS = 30_000;

/** What stands in the way of a client's change of the topology through this node, if anything does. */
export const checkMajority = (world: World, node: string, detail: string, attempts = 1): Refusal =>
  canChangeTopology(world, nodeOf(world.cluster, node))
    ? undefined
    : { name: 'INTERNAL_ERROR', detail, afterMs: attempts * KHEPRI_TIMEOUT_MS };
