import { countBacklog } from '../broker/queues/backlog-limit';
import { updateAlarms } from '../cluster/alarms';
import { canChangeTopology } from '../cluster/majority';
import { addNode, removeNode } from '../cluster/membership';
import { type ClusterNode, MAIN_BROKER, nodesOf } from '../cluster/state';
import type { LabNode } from '../lab/cluster';
import type { Lab } from '../lab/lab';
import { schedule } from '../sim/clock';
import type { World } from '../world';

/** Why the lab's edits cannot reach the broker for now. */
export type Holdup = 'no-node' | 'no-majority';

export function holdupOf(world: World): Holdup | undefined {
  const nodes = nodesOf(world.cluster, MAIN_BROKER);
  if (nodes.some((node) => canChangeTopology(world, node))) return undefined;
  return nodes.some(({ state }) => state === 'running') ? 'no-majority' : 'no-node';
}

export const canDeclare = (world: World): boolean => holdupOf(world) === undefined;

function setBacklogLimit(world: World, node: ClusterNode, limit: LabNode['backlogLimit']): void {
  const { memory, backlogLimit: before } = node;
  node.backlogLimit = limit;
  if (before || !limit || !memory) return;
  // Nothing is counted while there is no limit.
  memory.backlog = 0;
  for (const process of memory.queues.values()) {
    process.backlog = 0;
    countBacklog(world, process);
  }
}

/** Adds and removes nodes, one at a time, until the cluster has those of the lab. It is a change of topology too. */
export function keepNodes(world: World, wanted: readonly LabNode[], settle: () => void): void {
  const { cluster } = world;
  function change(act: (world: World, name: string) => void, name: string): void {
    if (!canDeclare(world)) return;
    act(world, name);
    settle();
    world.causeId = 0;
  }
  for (const { name } of wanted) if (!cluster.nodes.has(name)) change(addNode, name);
  for (const { name } of nodesOf(cluster, MAIN_BROKER)) {
    if (!wanted.some((node) => node.name === name)) change(removeNode, name);
  }
  for (const { name, backlogLimit } of wanted) {
    const node = cluster.nodes.get(name);
    if (node) setBacklogLimit(world, node, backlogLimit);
  }
  updateAlarms(world);
}

/** A fault that an edit puts in the past, or in the present, strikes only when the run starts again. */
export function scheduleFaults(world: World, lab: Lab, before: Lab | undefined): void {
  const known = new Set(before?.faults.map(({ atMs }) => atMs));
  for (const atMs of new Set(lab.faults.map((fault) => fault.atMs))) {
    if (!before || (atMs > world.nowMs && !known.has(atMs))) schedule(world, atMs, { to: 'script' });
  }
}
