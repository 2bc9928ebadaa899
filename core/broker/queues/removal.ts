import { type ClusterNode, diskKey } from '../../cluster/state';
import type { DeleteCause, DropCause } from '../../insight/events';
import type { World } from '../../world';
import { carryOut } from './effects';
import { forgetQueue } from './forgetting';
import { auditQueue } from './mirrored/audit';
import { isMirrored } from './mirrored/failover';
import { dropLostOrphans } from './outbox';
import { applyCommand, processAt, stepOf } from './process';
import type { Queue } from './queue';
import { nodesKnowing } from './sides';
import { QUEUE_TYPES } from './types';

// The ends that come to a queue from outside, whether or not it is running.

const holdersOf = (world: World, node: string, queue: Queue): ClusterNode[] =>
  nodesKnowing(world.cluster, node, queue)
    .filter(({ name, disk }) => processAt(world, name, queue.ref) ?? disk.queues.has(diskKey(queue.ref)))
    .sort((a, b) => Number(b.name === queue.leader) - Number(a.name === queue.leader));

function accountForStored(world: World, { name, disk }: ClusterNode, queue: Queue, cause: DropCause): void {
  // Another side may have the same messages, so the audit answers for them.
  if (isMirrored(queue)) return;
  const step = stepOf(world, name, queue);
  QUEUE_TYPES[queue.type].lose(disk.queues.get(diskKey(queue.ref)), cause, step);
  carryOut(world, { address: { node: name, pid: 0 }, queue, term: undefined, links: new Map() }, step.effects);
}

/** Deletes it at once, as the lab and the management API do. Its leader, or else another member, answers for it. */
export function removeQueue(world: World, node: string, queue: Queue, cause: DeleteCause): void {
  const [holder] = holdersOf(world, node, queue);
  const process = holder && processAt(world, holder.name, queue.ref);
  if (process) return void applyCommand(world, process, { type: 'delete', cause });
  if (holder) accountForStored(world, holder, queue, 'queue-deleted');
  forgetQueue(world, node, queue, cause);
  auditQueue(world, queue.ref, 'queue-deleted');
}

/** Erases what a node that is down has written for the queue. The messages are lost if no other member is left. */
export function loseStored(world: World, node: ClusterNode, queue: Queue, cause: DropCause): void {
  const holders = holdersOf(world, node.name, queue);
  if (!holders.includes(node)) return;
  if (holders.length === 1) accountForStored(world, node, queue, cause);
  node.disk.queues.delete(diskKey(queue.ref));
  dropLostOrphans(world);
}
