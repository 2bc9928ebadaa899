import { record } from '../insight/trace';
import { forEachCaused, schedule } from '../sim/clock';
import type { World } from '../world';
import { updateLines } from './network';
import { estrangedFrom } from './split-brain';
import { type ClusterNode, MAIN_BROKER, connectionsOn, nodesOf } from './state';

// Both ends of a cut notice it at once, as when a connection is reset. Only a frozen node takes a timeout.

/** Numbers the sides from 0, in the order of their first nodes. Returns whether anything changed. */
function takeSides(world: World, sideOf: (node: ClusterNode) => string): boolean {
  const nodes = nodesOf(world.cluster, MAIN_BROKER);
  const labels = [...new Set(nodes.map(sideOf))];
  if (labels.length === new Set(nodes.map(({ side }) => side)).size) return false;
  for (const node of nodes) node.side = labels.indexOf(sideOf(node));
  return true;
}

export function partition(world: World, names: readonly string[]): void {
  if (!takeSides(world, ({ name, side }) => `${side} ${names.includes(name)}`)) return;
  record(world, { type: 'partitioned', nodes: names.filter((name) => world.cluster.nodes.has(name)) });
  updateLines(world);
}

export function heal(world: World): void {
  if (!takeSides(world, () => '')) return;
  record(world, { type: 'healed' });
  forEachCaused(world, world.cluster.nodes.values(), (node) => {
    const isApart = estrangedFrom(world.cluster, node).length > 0;
    if (isApart) record(world, { type: 'split', node: node.name, change: 'apart' });
  });
  updateLines(world);
}

/** A cut ends the client's connections, loses what is on its way along them, and lets no new one through. */
export function setClientLink(world: World, client: string, cut: boolean, delayMs: number): void {
  const { clientLinks, nodes } = world.cluster;
  const before = clientLinks.get(client) ?? { cut: false, delayMs: 0 };
  if (before.cut === cut && before.delayMs === delayMs) return;
  if (cut || delayMs > 0) clientLinks.set(client, { cut, delayMs });
  else clientLinks.delete(client);
  record(world, { type: 'client-link', client, cut, delayMs });
  for (const { socket } of [...nodes.values()].flatMap(connectionsOn)) {
    if (socket.client !== client || socket.relay?.cuttable === false) continue;
    socket.toNode.delayMs = socket.toClient.delayMs = delayMs;
    if (!cut) continue;
    socket.severed = true;
    schedule(world, world.nowMs, { to: 'client', type: 'hang-up', socket });
    schedule(world, world.nowMs, { to: 'node', type: 'hang-up', socket });
  }
}
