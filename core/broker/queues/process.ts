import { diskKey, hasGoneDown, memoryOf, nodeOf, runningMemory } from '../../cluster/state';
import { record } from '../../insight/trace';
import { schedule } from '../../sim/clock';
import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import { tellChannel } from '../links';
import { PROFILES } from '../profiles';
import { carryOut } from './effects';
import type { Queue, QueueProcess, QueueRef } from './queue';
import type { QueueCommand, Step } from './queue-type';
import { QUEUE_TYPES } from './types';

// Runs the state machines: each command goes in here, and its effects are carried out.

const CALLS = new Set<QueueCommand['type']>(['consume', 'cancel', 'get', 'count', 'purge', 'delete']);

const stepOf = (world: World, queue: Queue): Step => ({
  nowMs: world.nowMs,
  queue,
  profile: PROFILES[world.profile],
  effects: [],
});

export const processAt = (world: World, { node, pid }: QueueRef): QueueProcess | undefined =>
  memoryOf(world.cluster, node)?.queues.get(pid);

function renewLease(world: World, process: QueueProcess): void {
  const { queue, state, startedAtMs } = process;
  const type = QUEUE_TYPES[queue.type];
  process.leaseEndsMs = undefined;
  if (queue.config.expiresMs === Infinity || type.isInUse(state)) return;
  const dueMs = world.nowMs + queue.config.expiresMs;
  const everyMs = type.capabilities.lease?.checkedEveryMs;
  process.leaseEndsMs = everyMs ? startedAtMs + (Math.floor((dueMs - startedAtMs) / everyMs) + 1) * everyMs : dueMs;
  schedule(world, process.leaseEndsMs, { to: 'node', type: 'queue-expiry', queue: queue.ref });
}

/** A queue with no lease starts one when its last consumer goes. Publishing never renews one. */
const bearsOnLease = ({ queue, leaseEndsMs }: QueueProcess, { type }: QueueCommand): boolean =>
  leaseEndsMs === undefined
    ? queue.config.expiresMs !== Infinity
    : (QUEUE_TYPES[queue.type].capabilities.lease?.renewedBy.includes(type) ?? false);

/** Starts the process of a queue, from what its node has on disk if there is anything. */
export function startQueue(world: World, queue: Queue): void {
  const type = QUEUE_TYPES[queue.type];
  const { disk } = nodeOf(world.cluster, queue.ref.node);
  const stored = disk.queues.get(diskKey(queue.ref));
  const step = stepOf(world, queue);
  const state = stored === undefined ? type.create(queue) : type.recover(stored, step);
  if (queue.durable) disk.queues.set(diskKey(queue.ref), type.stored(state));
  const process = { queue, state, startedAtMs: world.nowMs, leaseEndsMs: undefined };
  runningMemory(world.cluster, queue.ref.node).queues.set(queue.ref.pid, process);
  renewLease(world, process);
  carryOut(world, queue, step.effects, undefined);
}

export function haltQueue(world: World, { queue, state }: QueueProcess, orderly: boolean): void {
  const step = stepOf(world, queue);
  QUEUE_TYPES[queue.type].halt?.(state, orderly, step);
  carryOut(world, queue, step.effects, undefined);
}

/** Returns the effects, which have been carried out. */
export function applyCommand(
  world: World,
  process: QueueProcess,
  command: QueueCommand,
  from?: ChannelRef,
): Step['effects'] {
  const { queue, state } = process;
  const step = stepOf(world, queue);
  QUEUE_TYPES[queue.type].apply(state, command, step);
  if (bearsOnLease(process, command)) renewLease(world, process);
  carryOut(world, queue, step.effects, from);
  return step.effects;
}

function answerForMissing(world: World, queue: QueueRef, command: QueueCommand, from?: ChannelRef): void {
  if (command.type === 'enqueue') {
    const { copyId, envelope, sequence } = command;
    const down = hasGoneDown(world.cluster, queue);
    const cause = down ? 'node-down' : 'queue-deleted';
    record(world, { type: 'dropped', vhost: queue.vhost, queue: queue.name, copyId, message: envelope.message, cause });
    // A queue that was deleted owes the publisher nothing, so only a failure is nacked.
    if (from && sequence !== undefined) tellChannel(world, from, { type: 'confirm', sequence, ack: !down });
  } else if (from && CALLS.has(command.type)) {
    tellChannel(world, from, { type: 'gone' });
  }
}

export function receiveCommand(world: World, queue: QueueRef, command: QueueCommand, from?: ChannelRef): void {
  const process = processAt(world, queue);
  if (process) applyCommand(world, process, command, from);
  else answerForMissing(world, queue, command, from);
}

export function expireIfUnused(world: World, queue: QueueRef): void {
  const process = processAt(world, queue);
  if (process?.leaseEndsMs === world.nowMs) applyCommand(world, process, { type: 'delete', cause: 'expired' });
}
