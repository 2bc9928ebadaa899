import { type AmqpError, notFound, preconditionFailed } from '../../amqp/errors';
import { canChangeTopology } from '../../cluster/majority';
import { sendBetween } from '../../cluster/network';
import { hasGoneDown, memoryOf, nodeOf, queueOf } from '../../cluster/state';
import type { DropCause } from '../../insight/events';
import { record } from '../../insight/trace';
import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import { tellChannel } from '../links';
import { resourceName } from '../names';
import { PROFILES } from '../profiles';
import type { BrokerTaskOf, QueueReply } from '../tasks';
import { giveUpConfirm, isMirrored, isStranded, notePublish } from './mirrored/failover';
import { answerForDeleted, isCall } from './missing';
import { submit } from './outbox';
import { applyCommand, processAt } from './process';
import type { Queue, QueueRef } from './queue';
import type { Command, QueueCommand } from './queue-type';
import { removeQueue } from './removal';
import { canReachHome } from './sides';
import { NO_COUNTS } from './step';
import { QUEUE_TYPES } from './types';

// How a command finds its queue. It spends its travelling time on the sender's node, and only then looks for it.

export function loseCommand(world: World, { vhost, name }: QueueRef, command: QueueCommand, cause: DropCause): void {
  if (command.type !== 'enqueue') return;
  record(world, {
    type: 'dropped',
    vhost,
    queue: name,
    copyId: command.copyId,
    message: command.envelope.message,
    cause,
  });
}

/** The channel must know whom it is waiting for, to give up or try again if that node goes. */
function noteAwaited(world: World, from: ChannelRef, command: QueueCommand, home: string): void {
  const channel = memoryOf(world.cluster, from.node)?.channels.get(from.pid);
  if (channel?.awaiting && isCall(command)) channel.awaiting.node = home;
  const pending = command.type === 'enqueue' ? channel?.unconfirmed.get(command.sequence ?? 0) : undefined;
  if (pending) pending.nodes = [...(pending.nodes ?? []), home];
}

/** RabbitMQ asks a queue that it believes to be running 2000 times, 30 ms apart. */
const RETRYING_MS = 60_000;

export function absence({ ref, stopped, members }: Queue): AmqpError {
  const resource = resourceName('queue', ref.vhost, ref.name);
  return stopped && !members
    ? notFound(`${resource} process is stopped by supervisor`)
    : { ...notFound(`failed to perform operation on ${resource} due to timeout`), afterMs: RETRYING_MS };
}

/** A queue whose home is out of reach is deleted unseen. */
function deleteUnseen(world: World, node: string, queue: Queue, { ifEmpty }: Command<'delete'>): QueueReply {
  const { vhost, name } = queue.ref;
  if (ifEmpty && !(queue.stopped && PROFILES[world.profile].takesStoppedQueueForEmpty)) {
    return { type: 'refused', error: preconditionFailed(`${resourceName('queue', vhost, name)} not empty`) };
  }
  if (canChangeTopology(world, nodeOf(world.cluster, node))) removeQueue(world, node, queue, 'requested');
  return { type: 'done', ...NO_COUNTS };
}

function answerForUnreachable(
  world: World,
  queue: Queue,
  command: QueueCommand,
  from?: ChannelRef,
  cause: DropCause = 'queue-down',
): void {
  loseCommand(world, queue.ref, command, cause);
  if (!from) return;
  const { node } = from;
  if (command.type === 'enqueue' && command.sequence !== undefined) {
    if (isMirrored(queue)) giveUpConfirm(world, from, command.sequence, queue);
    else tellChannel(world, node, from, { type: 'confirm', sequence: command.sequence, ack: false, node });
  } else if (command.type === 'delete') tellChannel(world, node, from, deleteUnseen(world, node, queue, command));
  else if (command.type === 'cancel') tellChannel(world, node, from, { type: 'gone' });
  else if (isCall(command)) tellChannel(world, node, from, { type: 'refused', error: absence(queue) });
}

export function submitToQueue(
  world: World,
  node: string,
  ref: QueueRef,
  command: QueueCommand,
  from?: ChannelRef,
): void {
  const atHand = submit(world, node, ref, command, from);
  if (atHand) receiveCommand(world, node, ref, atHand, from);
}

export function passToQueue(world: World, task: BrokerTaskOf<'queue'>): void {
  const { node, senderPid, queue: ref, command, from, isGivenUp } = task;
  const { cluster } = world;
  const memory = memoryOf(cluster, node);
  if (!memory || senderPid < memory.firstPid) return loseCommand(world, ref, command, 'node-down');
  const process = memory.queues.get(ref.id);
  if (process && !process.queue.members) return void applyCommand(world, process, command, from);

  const queue = queueOf(cluster, node, ref);
  if (!queue) return receiveCommand(world, node, ref, command, from);
  if (isGivenUp) return answerForUnreachable(world, queue, command, from, 'no-majority');
  if (queue.ended || isStranded(world, node, queue)) return answerForUnreachable(world, queue, command, from);
  if (isMirrored(queue)) notePublish(world, queue, command, from);
  if (queue.members && !QUEUE_TYPES[queue.type].capabilities.localCommands?.includes(command.type)) {
    return submitToQueue(world, node, ref, command, from);
  }
  if (process) return void applyCommand(world, process, command, from);
  if (!canReachHome(cluster, node, queue)) return answerForUnreachable(world, queue, command, from);
  if (from) noteAwaited(world, from, command, queue.leader);
  sendBetween(world, node, { to: 'node', type: 'command', node: queue.leader, queue: ref, from, command });
}

export function receiveCommand(
  world: World,
  node: string,
  queue: QueueRef,
  command: QueueCommand,
  from?: ChannelRef,
): void {
  const process = processAt(world, node, queue);
  if (command.type === 'submit') {
    const { node: origin, sender: pid } = command.submission;
    // Its outbox still has it, for the next leader to announce itself.
    if (process?.term !== command.term || hasGoneDown(world.cluster, { node: origin, pid })) return;
  }
  if (process) return void applyCommand(world, process, command, from);
  // Told that it is gone, a channel that still finds it listed would ask again for ever.
  const listed = from && isCall(command) && queueOf(world.cluster, from.node, queue);
  if (listed) return answerForUnreachable(world, listed, command, from);
  loseCommand(world, queue, command, 'queue-deleted');
  answerForDeleted(world, node, command, from);
}
