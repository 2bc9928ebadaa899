import { applyCommand, processAt } from '../broker/queues/process';
import type { Queue } from '../broker/queues/queue';
import { passToQueue } from '../broker/queues/reaching';
import { QUEUE_TYPES } from '../broker/queues/types';
import { runningMemory } from '../cluster/state';
import type { QueueRequest, RequestRefusal } from '../insight/events';
import { record } from '../insight/trace';
import type { World } from '../world';
import { shownVhost } from './live';
import { isRunning, leaderOf } from './replicas';

// What an operator can do to a queue's messages. It changes no topology, so it takes only the queue's own leader.

function checkRequest(world: World, queue: Queue, request: QueueRequest): RequestRefusal | undefined {
  const { needsMajority, localCommands } = QUEUE_TYPES[queue.type].capabilities;
  if (request === 'sync' && !queue.config.mirroring) return 'not-mirrored';
  // What a replica answers by itself never reaches the log.
  if (localCommands?.includes(request)) return 'not-supported';
  if (needsMajority) return leaderOf(world, queue) ? undefined : 'no-majority';
  return isRunning(world, queue.leader) && processAt(world, queue.leader, queue.ref) ? undefined : 'queue-down';
}

/** The queue, if it can do as it is asked. If not, the trace says why. */
function willingQueue(world: World, vhost: string, name: string, request: QueueRequest): Queue | undefined {
  const queue = shownVhost(world, vhost)?.queues.get(name);
  const cause = queue ? checkRequest(world, queue, request) : 'not-found';
  if (!cause) return queue;
  record(world, { type: 'refused', vhost, kind: 'queue', name, request, cause });
  return undefined;
}

export function purgeQueue(world: World, vhost: string, name: string): void {
  const queue = willingQueue(world, vhost, name, 'purge');
  if (!queue) return;
  const { leader: node, ref } = queue;
  const senderPid = runningMemory(world.cluster, node).firstPid;
  const command = { type: 'purge' } as const;
  passToQueue(world, { to: 'node', type: 'queue', node, senderPid, queue: ref, from: undefined, command });
}

export function syncQueue(world: World, vhost: string, name: string): void {
  const queue = willingQueue(world, vhost, name, 'sync');
  const process = queue && processAt(world, queue.leader, queue.ref);
  if (process) applyCommand(world, process, { type: 'sync' });
}
