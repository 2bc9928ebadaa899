import { countBacklog } from '../broker/queues/backlog-limit';
import { updateAlarms } from '../cluster/alarms';
import { canChangeTopology } from '../cluster/majority';
import { addNode, removeNode } from '../cluster/membership';
import { MAIN_BROKER, nodeOf, nodesOf } from '../cluster/state';
import type { LabNode } from '../lab/cluster';
import type { Lab } from '../lab/lab';
import { schedule } from '../sim/clock';
import type { World } from '../world';

export const canDeclare = (world: World): boolean =>
  nodesOf(world.cluster, MAIN_BROKER).some((node) => canChangeTopology(world, node));

/** Adds and removes nodes, one at a time, until the cluster has those of the lab. */
export function keepNodes(world: World, wanted: readonly LabNode[], settle: () => void): void {
  const { cluster } = world;
  function change(act: (world: World, name: string) => void, name: string): void {
    act(world, name);
    settle();
    world.causeId = 0;
  }
  for (const { name } of wanted) if (!cluster.nodes.has(name)) change(addNode, name);
  for (const { name } of nodesOf(cluster, MAIN_BROKER)) {
    if (!wanted.some((node) => node.name === name)) change(removeNode, name);
  }
  for (const { name, backlogLimit } of wanted) {
    const node = nodeOf(cluster, name);
    node.backlogLimit = backlogLimit;
    for (const process of node.memory?.queues.values() ?? []) countBacklog(world, process);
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
