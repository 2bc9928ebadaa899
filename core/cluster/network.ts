import { PROFILES } from '../broker/profiles';
import type { BrokerTask } from '../broker/tasks';
import { schedule } from '../sim/clock';
import type { World } from '../world';
import { splitMetadata } from './split-brain';
import { type Cluster, type ClusterNode, lineKey, memoryOf, nextPid } from './state';

/**
 * The one way between nodes. The task is lost unless the line that it left on is still there when it arrives, and a
 * frozen node holds it. A node may also send to itself.
 */
export function sendBetween(world: World, from: string, task: BrokerTask, arrivesMs = world.nowMs): void {
  const { node } = task;
  if (node === from) return schedule(world, arrivesMs, task);
  const line = memoryOf(world.cluster, from)?.peers.get(node);
  schedule(world, arrivesMs, { to: 'node', type: 'from-peer', node, peer: from, line, task });
}

/** As far as `from` knows. A frozen peer still counts, until it has been given up. */
export const hasLine = (cluster: Cluster, from: string, to: string): boolean =>
  from === to || (memoryOf(cluster, from)?.peers.has(to) ?? false);

/** Between nodes whose definitions have gone separate ways, only Raft makes use of the line. */
export const canReach = (cluster: Cluster, from: string, to: string): boolean =>
  from === to || (hasLine(cluster, from, to) && cluster.nodes.get(from)?.metadata === cluster.nodes.get(to)?.metadata);

/** The node itself and the peers that it believes it has. */
export const reachableFrom = (cluster: Cluster, node: string): string[] =>
  [...cluster.nodes.keys()].filter((other) => canReach(cluster, node, other));

function belongTogether(a: ClusterNode, b: ClusterNode, areConnected: boolean): boolean {
  const isThere = ({ memory, freeze }: ClusterNode): boolean =>
    memory !== undefined && (!freeze || (areConnected && !freeze.timedOut));
  return isThere(a) && isThere(b) && a.side === b.side && a.broker === b.broker;
}

/** With no `line`, the one that they had has broken. */
function tellOfPeer(world: World, listener: ClusterNode, other: ClusterNode, line: number | undefined): void {
  const about = { to: 'node', node: listener.name, peer: other.name } as const;
  const how = other.state === 'stopped' ? 'stopped' : 'lost';
  if (line !== undefined) schedule(world, world.nowMs, { ...about, type: 'peer-up', line });
  else if (listener.memory) schedule(world, world.nowMs, { ...about, type: 'peer-down', how });
}

/** Makes and breaks lines to suit the state of the nodes and the cuts, and tells both ends of each. */
export function updateLines(world: World): void {
  const { cluster } = world;
  if (PROFILES[world.profile].metadataStore === 'mnesia') splitMetadata(cluster);
  const nodes = [...cluster.nodes.values()];
  for (const [a, b] of nodes.flatMap((a, index) => nodes.slice(index + 1).map((b) => [a, b] as const))) {
    const key = lineKey(a.name, b.name);
    const areConnected = cluster.lines.has(key);
    if (belongTogether(a, b, areConnected) === areConnected) continue;
    const line = nextPid(cluster);
    if (areConnected) cluster.lines.delete(key);
    else cluster.lines.set(key, line);
    tellOfPeer(world, a, b, areConnected ? undefined : line);
    tellOfPeer(world, b, a, areConnected ? undefined : line);
  }
}
