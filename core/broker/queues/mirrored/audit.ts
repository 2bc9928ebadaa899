import { type Message, PERSISTENT } from '../../../amqp/message';
import { diskKey, queueOf } from '../../../cluster/state';
import { hasEnded, watchCopy } from '../../../insight/custody';
import type { DropCause } from '../../../insight/events';
import { record } from '../../../insight/trace';
import { forEachCaused } from '../../../sim/clock';
import type { World } from '../../../world';
import type { Entry } from '../entry';
import type { QueueRef } from '../queue';
import { QUEUE_TYPES } from '../types';

// No replica knows whether it held the last copy of a message, so for the trace's sake this looks at all of them.

const FEW_COPIES = 1024;

interface Holding {
  readonly entries: Iterable<Entry>;
  /** A leader's disk counts for nothing once another has been promoted. */
  readonly counts: boolean;
}

function holdingsOf({ cluster }: World, ref: QueueRef): Holding[] {
  return [...cluster.nodes.values()].flatMap(({ name, disk, memory }) => {
    const queue = queueOf(cluster, name, ref);
    const state = memory?.queues.get(ref.id)?.state;
    const entries = queue && QUEUE_TYPES[queue.type].holdings?.(disk.queues.get(diskKey(ref)), state);
    return entries ? [{ entries, counts: state !== undefined || queue.leader === name }] : [];
  });
}

const watchedQueues = ({ trace }: World): Set<QueueRef> =>
  new Set(Array.from(trace.custody.copies.values(), ({ queue }) => queue));

const causeFor = ({ properties }: Message, cause: DropCause): DropCause =>
  cause === 'node-down' && properties.deliveryMode !== PERSISTENT ? 'transient-message' : cause;

/** Records the loss of each of the queue's copies that nobody has any more. */
export function auditQueue(world: World, ref: QueueRef, cause: DropCause): void {
  const { custody } = world.trace;
  const held = new Set<number>();
  for (const { entries, counts } of holdingsOf(world, ref)) {
    for (const { copyId, envelope } of counts ? entries : []) {
      held.add(copyId);
      watchCopy(custody, ref, copyId, envelope.message);
    }
  }
  forEachCaused(world, custody.copies, ([copyId, { queue, state, message }]) => {
    if (queue !== ref || state !== 'open' || held.has(copyId) || world.cluster.untaken.has(copyId)) return;
    const about = { vhost: ref.vhost, queue: ref.name, copyId, message };
    record(world, { type: 'dropped', ...about, cause: causeFor(message, cause) });
  });
}

export function auditQueues(world: World, cause: DropCause): void {
  forEachCaused(world, watchedQueues(world), (ref) => auditQueue(world, ref, cause));
}

/** Forgets the copies that have ended, and of which nothing more can be heard. A frozen node may yet speak of any. */
function sweep(world: World): void {
  const { copies } = world.trace.custody;
  if ([...world.cluster.nodes.values()].some(({ freeze }) => freeze)) return;
  const holdings = [...watchedQueues(world)].flatMap((ref) => holdingsOf(world, ref));
  const held = new Set(holdings.flatMap(({ entries }) => Array.from(entries, ({ copyId }) => copyId)));
  for (const [copyId, copy] of copies) {
    if (hasEnded(copy) && !held.has(copyId) && copy.endedAtMs + world.paceMs < world.nowMs) copies.delete(copyId);
  }
}

export function watchNewCopy(world: World, ref: QueueRef, copyId: number, message: Message): void {
  const { custody } = world.trace;
  if (custody.copies.size > custody.sweepAtSize + FEW_COPIES) {
    sweep(world);
    custody.sweepAtSize = custody.copies.size * 2;
  }
  watchCopy(custody, ref, copyId, message);
}
