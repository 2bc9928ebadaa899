import { applyCommand, processAt } from '../broker/queues/process';
import type { Queue, QueueProcess } from '../broker/queues/queue';
import type { Command } from '../broker/queues/queue-type';
import { canReach } from '../cluster/network';
import type { World } from '../world';
import { shownVhost, shownVhosts } from './live';

// What `rabbitmq-queues` can do to the members of a replicated queue. The queue's leader does it, in its own time.

const isRunning = ({ cluster }: World, node: string): boolean => cluster.nodes.get(node)?.state === 'running';

function leaderOf(world: World, { leader, ref }: Queue): QueueProcess | undefined {
  const process = isRunning(world, leader) ? processAt(world, leader, ref) : undefined;
  return process?.term === undefined ? undefined : process;
}

type Change = Command<'regroup'>['change'];

/** Does nothing unless the queue has a leader, and, for a new member, that can reach its node. */
export function changeReplica(world: World, vhost: string, name: string, change: Change, node: string): void {
  const queue = shownVhost(world, vhost)?.queues.get(name);
  const leader = queue && leaderOf(world, queue);
  if (!leader || (change === 'add' && !canReach(world.cluster, queue.leader, node))) return;
  applyCommand(world, leader, { type: 'regroup', change, node });
}

/** Moves leaders until no node leads two more queues of one type than another member of any of them. */
export function rebalance(world: World): void {
  const queues = shownVhosts(world).flatMap((vhost) => [...vhost.queues.values()]);
  const leaders = new Map(queues.filter((queue) => leaderOf(world, queue)).map((queue) => [queue, queue.leader]));
  const loadOf = (node: string, { type }: Queue): number =>
    [...leaders].filter(([queue, leader]) => queue.type === type && leader === node).length;

  function move(queue: Queue, from: string): boolean {
    const [to] = (queue.members ?? [])
      .filter((node) => isRunning(world, node) && canReach(world.cluster, queue.leader, node))
      .sort((a, b) => loadOf(a, queue) - loadOf(b, queue));
    if (to === undefined || loadOf(from, queue) - loadOf(to, queue) < 2) return false;
    leaders.set(queue, to);
    return true;
  }

  for (let moved = true; moved;) moved = [...leaders].filter(([queue, from]) => move(queue, from)).length > 0;
  for (const [{ ref, leader }, to] of leaders) if (to !== leader) changeReplica(world, ref.vhost, ref.name, 'lead', to);
}
