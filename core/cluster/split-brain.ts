import { copyState } from '../sim/copy';
import { type Cluster, type ClusterNode, type Metadata, nodesOf, nodesSharing, queueOf } from './state';

// Under Mnesia each side of a partition goes on with definitions of its own, and never merges them with another's.

/** Nodes with the same label can hear each other. */
export const camp = ({ name, side, freeze }: ClusterNode): string => (freeze?.timedOut ? name : String(side));

function moveTo(cluster: Cluster, node: ClusterNode, metadata: Metadata): void {
  node.metadata = metadata;
  for (const process of node.memory?.queues.values() ?? []) {
    process.queue = queueOf(cluster, node.name, process.queue.ref) ?? process.queue;
  }
}

/** Gives running nodes that share their definitions, and can no longer hear each other, a copy for each side. */
export function splitMetadata(cluster: Cluster): void {
  for (const shared of new Set(Array.from(cluster.nodes.values(), ({ metadata }) => metadata))) {
    const nodes = nodesSharing(cluster, shared);
    const [, ...others] = new Set(nodes.filter(({ memory }) => memory).map(camp));
    for (const label of others) {
      const own = copyState(shared);
      for (const node of nodes) if (camp(node) === label) moveTo(cluster, node, own);
    }
  }
}

/** The nodes of its cluster that are up and that it can hear, itself included, by the definitions that they have. */
export function factionsAround(cluster: Cluster, node: ClusterNode): ClusterNode[][] {
  const near = nodesOf(cluster, node.broker).filter((other) => other.memory && camp(other) === camp(node));
  const versions = new Set(near.map(({ metadata }) => metadata));
  return [...versions].map((version) => near.filter(({ metadata }) => metadata === version));
}

/** What `cluster_status` lists as a partition: the nodes that it can hear again, and still does not work with. */
export const estrangedFrom = (cluster: Cluster, node: ClusterNode): string[] =>
  factionsAround(cluster, node)
    .flat()
    .flatMap(({ name, metadata }) => (node.memory && metadata !== node.metadata ? [name] : []));
