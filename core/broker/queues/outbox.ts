import type { Message } from '../../amqp/message';
import { canReach, hasLine, sendBetween } from '../../cluster/network';
import { type Memory, diskKey, memoryOf, queueOf, runningMemory } from '../../cluster/state';
import type { DropCause } from '../../insight/events';
import { record } from '../../insight/trace';
import { forEachCaused } from '../../sim/clock';
import { type Log, append, createLog, itemAt, logLength, takeFirst } from '../../sim/log';
import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import type { BrokerTaskOf } from '../tasks';
import type { Performer, QueueRef } from './queue';
import type { Command, QueueCommand, Submission } from './queue-type';
import { staysOne } from './sides';
import { QUEUE_TYPES } from './types';

// How a node follows the leader of a replicated queue. It numbers what its channels send, keeps each command until
// the queue has taken it, and sends all that it has kept again whenever a leader announces itself.

export interface Outbox {
  readonly queue: QueueRef;
  leader: { readonly node: string; readonly term: number } | undefined;
  /** A command's serial is its position. */
  readonly pending: Log<{ readonly command: QueueCommand; readonly from: ChannelRef | undefined }>;
  /** How many have been sent to any leader. */
  sentCount: number;
}

export interface UntakenCopy {
  /** Whose outbox it is in, or was. */
  readonly node: string;
  readonly queue: QueueRef;
  readonly message: Message;
  /** Set for a dead letter that its queue keeps until this copy is taken, and will offer again if it is lost. */
  keeper?: { readonly queue: QueueRef; readonly letterId: number };
}

function outboxOf({ outboxes }: Memory, queue: QueueRef): Outbox {
  const known = outboxes.get(queue.id);
  if (known) return known;
  const outbox: Outbox = { queue, leader: undefined, pending: createLog(), sentCount: 0 };
  outboxes.set(queue.id, outbox);
  return outbox;
}

function wrap(world: World, node: string, { leader, pending }: Outbox, serial: number): Command<'submit'> | undefined {
  const kept = itemAt(pending, serial);
  if (!leader || !kept) return undefined;
  const sender = runningMemory(world.cluster, node).firstPid;
  return {
    type: 'submit',
    term: leader.term,
    submission: { node, sender, serial, command: kept.command, from: kept.from },
  };
}

function send(world: World, node: string, outbox: Outbox, serial: number): void {
  const { queue, leader } = outbox;
  const command = wrap(world, node, outbox, serial);
  if (!leader || !command) return;
  const { from, command: inner } = command.submission;
  const { causeId } = world;
  if (serial < outbox.sentCount && inner.type === 'enqueue') {
    const about = { vhost: queue.vhost, queue: queue.name, copyId: inner.copyId, message: inner.envelope.message };
    record(world, { type: 'resent', ...about, node, leader: leader.node });
  }
  outbox.sentCount = Math.max(outbox.sentCount, serial + 1);
  sendBetween(world, node, { to: 'node', type: 'command', node: leader.node, queue, from, command });
  world.causeId = causeId;
}

/** Returns the command to hand straight to the leader, if that is on this node and nothing is ahead of it. */
export function submit(
  world: World,
  node: string,
  queue: QueueRef,
  command: QueueCommand,
  from?: ChannelRef,
): QueueCommand | undefined {
  const outbox = outboxOf(runningMemory(world.cluster, node), queue);
  const { pending } = outbox;
  if (command.type === 'enqueue') {
    world.cluster.untaken.set(command.copyId, { node, queue, message: command.envelope.message });
  }
  append(pending, { command, from });
  if (outbox.leader?.node !== node || logLength(pending) > 1) {
    send(world, node, outbox, pending.end - 1);
    return undefined;
  }
  outbox.sentCount = pending.end;
  return wrap(world, node, outbox, pending.start);
}

/** A replicated queue has the copy. If it is the last of a kept letter, the queue that keeps that can let go. */
export function noteTaken(world: World, copyId: number): void {
  const { cluster } = world;
  const copy = cluster.untaken.get(copyId);
  cluster.untaken.delete(copyId);
  const routed = copy?.keeper && cluster.routedLetters.get(copy.keeper.letterId);
  if (!copy?.keeper || !routed) return;
  const { queue, letterId } = copy.keeper;
  routed.untaken = routed.untaken.filter((other) => other.copyId !== copyId);
  const leader = routed.untaken.length === 0 ? queueOf(cluster, copy.node, queue)?.leader : undefined;
  if (leader === undefined) return;
  const command = { type: 'forwarded', copyId: letterId } as const;
  sendBetween(world, copy.node, { to: 'node', type: 'command', node: leader, queue, from: undefined, command });
}

export function releaseTaken(world: World, queue: QueueRef, { node, sender, serial }: Submission): void {
  const memory = memoryOf(world.cluster, node);
  const pending = memory?.firstPid === sender ? memory.outboxes.get(queue.id)?.pending : undefined;
  while (pending && pending.start <= serial && takeFirst(pending));
}

/** Tells a node that this process leads its queue, if it does. */
export function announceLeader(world: World, { address, queue, term }: Performer, node: string): void {
  if (term === undefined || !(staysOne(queue) ? hasLine : canReach)(world.cluster, address.node, node)) return;
  sendBetween(world, address.node, { to: 'node', type: 'leader', node, queue: queue.ref, leader: address.node, term });
}

export function followLeader(world: World, { node, queue, leader, term }: BrokerTaskOf<'leader'>): void {
  const memory = memoryOf(world.cluster, node);
  const outbox = memory && queueOf(world.cluster, node, queue) && outboxOf(memory, queue);
  if (!outbox || term < (outbox.leader?.term ?? 0)) return;
  outbox.leader = { node: leader, term };
  for (let serial = outbox.pending.start; serial < outbox.pending.end; serial++) send(world, node, outbox, serial);
}

export function dropUntakenCopy(world: World, copyId: number, cause: DropCause): void {
  const copy = world.cluster.untaken.get(copyId);
  if (!copy) return;
  world.cluster.untaken.delete(copyId);
  const { queue, message, keeper } = copy;
  if (keeper && world.cluster.routedLetters.has(keeper.letterId)) return;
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
