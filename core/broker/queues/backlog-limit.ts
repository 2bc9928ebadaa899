import { isOverLimit, updateAlarms } from '../../cluster/alarms';
import { nodeOf } from '../../cluster/state';
import type { World } from '../../world';
import type { QueueProcess } from './queue';
import { QUEUE_TYPES } from './types';

/** Brings this process's share of its node's backlog up to date, if the node has a limit. */
export function countBacklog(world: World, process: QueueProcess): void {
  const node = nodeOf(world.cluster, process.address.node);
  const { memory } = node;
  if (!memory || !node.backlogLimit) return;
  const { queue, state } = process;
  const contents = memory.queues.has(queue.ref.id) ? QUEUE_TYPES[queue.type].view(state, 0) : undefined;
  const backlog = contents ? contents.readyCount + contents.unackedCount : 0;
  const wasOver = isOverLimit(node);
  memory.backlog += backlog - process.backlog;
  process.backlog = backlog;
  if (isOverLimit(node) !== wasOver) updateAlarms(world);
}
