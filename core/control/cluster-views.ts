import { processAt } from '../broker/queues/process';
import type { Queue } from '../broker/queues/queue';
import { hasMostMembers } from '../broker/queues/replicated/majority';
import { QUEUE_TYPES } from '../broker/queues/types';
import { hasMajority } from '../cluster/majority';
import { hasLine } from '../cluster/network';
import { estrangedFrom } from '../cluster/split-brain';
import { connectionsOn, diskKey } from '../cluster/state';
import { type ItemKey, queueKey } from '../lab/keys';
import type { World } from '../world';
import { shownVhosts } from './live';
import type { ClientLinkView, NodeView, PlacementView, ReplicaView } from './views';

export const nodeViews = (world: World): NodeView[] =>
  [...world.cluster.nodes.values()].map((node) => {
    const { name, broker, state, side, disk, alarms, memory } = node;
    return {
      name,
      broker,
      state,
      side,
      hasMajority: hasMajority(world, node),
      paused: node.paused,
      estrangedFrom: estrangedFrom(world.cluster, node),
      diskLost: disk.lost,
      alarms,
      blockedBy: memory?.blockedBy ?? [],
      forcedAlarms: [...node.forcedAlarms],
      clients: connectionsOn(node).map(({ socket, unread }) => ({
        name: socket.client,
        blocked: unread !== undefined,
      })),
    };
  });

export const clientLinkViews = ({ cluster }: World): ClientLinkView[] =>
  Array.from(cluster.clientLinks, ([client, link]) => ({ client, ...link }));

function replicaView(world: World, queue: Queue, name: string): ReplicaView {
  const { ref, type } = queue;
  const node = world.cluster.nodes.get(name);
  const process = processAt(world, name, ref);
  const state = QUEUE_TYPES[type].replica?.(node?.disk.queues.get(diskKey(ref)), process?.state, queue);
  return { node: name, running: process !== undefined && !node?.freeze, ...(state ?? { role: 'home' }) };
}

export function placementView(world: World, queue: Queue): PlacementView {
  const { ref, type, leader, members } = queue;
  const replicas = (members ?? [leader]).map((node) => replicaView(world, queue, node));
  const running = replicas.filter((replica) => replica.running).map(({ node }) => node);
  const { needsMajority } = QUEUE_TYPES[type].capabilities;
  const able = running.filter(
    (node) =>
      !needsMajority ||
      hasMostMembers(world, queue, (other) => running.includes(other) && hasLine(world.cluster, node, other)),
  );
  const acts = able.some((node) => !members || processAt(world, node, ref)?.term !== undefined);
  const state = acts ? 'running' : running.length > 0 ? 'minority' : 'down';
  return { leader, state, hasMajority: able.length > 0, replicas };
}

/** Adds the replicas that a mirrored queue has on the other sides of a split brain. */
function withRivals(world: World, queue: Queue, placement: PlacementView): PlacementView {
  for (const node of world.cluster.nodes.keys()) {
    const process = processAt(world, node, queue.ref);
    if (!process || process.queue === queue || placement.replicas.some((replica) => replica.node === node)) continue;
    const replica = replicaView(world, process.queue, node);
    const { readyCount, unackedCount, consumerCount } = QUEUE_TYPES[queue.type].view(process.state, 0);
    if (replica.role === 'leader') replica.counts = { readyCount, unackedCount, consumerCount };
    placement.replicas.push(replica);
  }
  return placement;
}

export const placementViews = (world: World): Map<ItemKey, PlacementView> =>
  new Map(
    shownVhosts(world).flatMap(({ name, queues }) =>
      Array.from(
        queues.values(),
        (queue) => [queueKey(name, queue.name), withRivals(world, queue, placementView(world, queue))] as const,
      ),
    ),
  );
