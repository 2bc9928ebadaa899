import type { BrokerTask } from '../broker/tasks';
import { record } from '../insight/trace';
import { addDue } from '../sim/agenda';
import { schedule } from '../sim/clock';
import type { World } from '../world';
import { updateLines } from './network';
import { type ClusterNode, lineKey, nextPid } from './state';

/** How long a frozen node is silent before Raft's failure detector suspects it, and before Erlang gives it up. */
const SUSPICION_MS = 6000;
const NET_TICK_TIMEOUT_MS = 64_000;

/**
 * A classic queue takes back its deliveries the moment that a line breaks. A quorum queue does so only if it commits the
 * loss of the node, so its deliveries, which have a `round`, go on to their channel, and `isWithdrawn` judges them there.
 */
function diesWithLine(task: BrokerTask): boolean {
  if (task.type === 'command') return task.command.type === 'peer';
  return task.type === 'channel' && 'delivery' in task.notice && task.notice.delivery.round === undefined;
}

/** What a queue sent on a line that has since broken is lost, as the queue has by now accounted for it. */
export function releaseHeld({ agenda, nowMs, cluster }: World, node: ClusterNode): void {
  for (const { task, causeId } of node.freeze?.held ?? []) {
    const isLost =
      task.type === 'from-peer' &&
      diesWithLine(task.task) &&
      task.line !== cluster.lines.get(lineKey(node.name, task.peer));
    addDue(agenda, nowMs, causeId, isLost ? { ...task, line: undefined } : task);
  }
  node.freeze = undefined;
}

/** Like `SIGSTOP`: its sockets stay open, so nobody can tell but by its silence. */
export function freezeNode(world: World, name: string): void {
  const node = world.cluster.nodes.get(name);
  if (!node?.memory || node.freeze) return;
  const freezeId = nextPid(world.cluster);
  node.state = 'frozen';
  node.freeze = { id: freezeId, held: [], timedOut: false };
  record(world, { type: 'node', node: name, change: 'frozen' });
  for (const peer of node.memory.peers.keys()) {
    const silence = { to: 'node', type: 'silence', node: peer, peer: name, freezeId } as const;
    schedule(world, world.nowMs + SUSPICION_MS, { ...silence, givesUp: false });
    schedule(world, world.nowMs + NET_TICK_TIMEOUT_MS, { ...silence, givesUp: true });
  }
}

export function thawNode(world: World, name: string): void {
  const { cluster } = world;
  const node = cluster.nodes.get(name);
  if (!node?.freeze) return;
  record(world, { type: 'node', node: name, change: 'thawed' });
  node.state = 'running';
  releaseHeld(world, node);
  for (const other of cluster.nodes.keys()) {
    const line = cluster.lines.get(lineKey(name, other));
    if (line !== undefined)
      schedule(world, world.nowMs, { to: 'node', type: 'peer-up', node: other, peer: name, line });
  }
  updateLines(world);
}
