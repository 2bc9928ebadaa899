import type { Message } from '../../amqp/message';
import { sendBetween } from '../../cluster/network';
import { type Memory, diskKey, memoryOf, queueOf, runningMemory } from '../../cluster/state';
import type { DropCause } from '../../insight/events';
import { record } from '../../insight/trace';
import { forEachCaused } from '../../sim/clock';
import { type Log, append, createLog, itemsFrom, takeFirst } from '../../sim/log';
import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import type { BrokerTaskOf } from '../tasks';
import type { Performer, QueueRef } from './queue';
import type { QueueCommand, Submission } from './queue-type';
import { QUEUE_TYPES } from './types';

// How a node follows the leader of a replicated queue. It numbers what its channels send, keeps each command until
// the queue has taken it, and sends all that it has kept again whenever a leader announces itself.

export interface Outbox {
  readonly queue: QueueRef;
  leader: { readonly node: string; readonly term: number } | undefined;
  /** A command's serial is its position. */
  readonly pending: Log<{ readonly command: QueueCommand; readonly from: ChannelRef | undefined }>;
}

export interface UntakenCopy {
  /** Whose outbox it is in, or was. */
  readonly node: string;
  readonly queue: QueueRef;
  readonly message: Message;
}

function outboxOf({ outboxes }: Memory, queue: QueueRef): Outbox {
  const known = outboxes.get(queue.id);
  if (known) return known;
  const outbox: Outbox = { queue, leader: undefined, pending: createLog() };
  outboxes.set(queue.id, outbox);
  return outbox;
}

function sendFrom(world: World, node: string, { queue, leader, pending }: Outbox, firstSerial: number): void {
  if (!leader) return;
  const sender = runningMemory(world.cluster, node).firstPid;
  let serial = firstSerial;
  for (const { command: inner, from } of itemsFrom(pending, firstSerial)) {
    const submission: Submission = { node, sender, serial: serial++, from, command: inner };
    const command = { type: 'submit', term: leader.term, submission } as const;
    sendBetween(world, node, { to: 'node', type: 'command', node: leader.node, queue, from, command });
  }
}

export function submit(world: World, node: string, queue: QueueRef, command: QueueCommand, from?: ChannelRef): void {
  const outbox = outboxOf(runningMemory(world.cluster, node), queue);
  if (command.type === 'enqueue') {
    world.cluster.untaken.set(command.copyId, { node, queue, message: command.envelope.message });
  }
  append(outbox.pending, { command, from });
  sendFrom(world, node, outbox, outbox.pending.end - 1);
}

export function releaseTaken(world: World, queue: QueueRef, { node, sender, serial }: Submission): void {
  const memory = memoryOf(world.cluster, node);
  const pending = memory?.firstPid === sender ? memory.outboxes.get(queue.id)?.pending : undefined;
  while (pending && pending.start <= serial && takeFirst(pending));
}

/** Tells a node that this process leads its queue, if it does. */
export function announceLeader(world: World, { address, queue, term }: Performer, node: string): void {
  if (term === undefined) return;
  sendBetween(world, address.node, { to: 'node', type: 'leader', node, queue: queue.ref, leader: address.node, term });
}

export function followLeader(world: World, { node, queue, leader, term }: BrokerTaskOf<'leader'>): void {
  const memory = memoryOf(world.cluster, node);
  const outbox = memory && queueOf(world.cluster, node, queue) && outboxOf(memory, queue);
  if (!outbox || term < (outbox.leader?.term ?? 0)) return;
  outbox.leader = { node: leader, term };
  sendFrom(world, node, outbox, outbox.pending.start);
}

export function dropUntakenCopy(world: World, copyId: number, cause: DropCause): void {
  const copy = world.cluster.untaken.get(copyId);
  if (!copy) return;
  world.cluster.untaken.delete(copyId);
  const { queue, message } = copy;
  record(world, { type: 'dropped', vhost: queue.vhost, queue: queue.name, copyId, message, cause });
}

function mayYetBeTaken({ cluster }: World, copyId: number, { queue: ref }: UntakenCopy): boolean {
  return [...cluster.nodes.values()].some(({ name, disk }) => {
    const queue = queueOf(cluster, name, ref);
    const stored = disk.queues.get(diskKey(ref));
    return queue && stored !== undefined && QUEUE_TYPES[queue.type].hasLogged?.(stored, copyId);
  });
}

/** A copy that nobody will send again is lost once it is in no member's log. */
export function dropLostOrphans(world: World): void {
  const { orphans, untaken } = world.cluster;
  forEachCaused(world, orphans, (copyId) => {
    const copy = untaken.get(copyId);
    if (copy && mayYetBeTaken(world, copyId, copy)) return;
    orphans.delete(copyId);
    dropUntakenCopy(world, copyId, 'node-down');
  });
}

export function abandonOutboxes(world: World, node: string): void {
  for (const [copyId, copy] of world.cluster.untaken) if (copy.node === node) world.cluster.orphans.add(copyId);
  dropLostOrphans(world);
}
