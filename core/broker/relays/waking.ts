import { schedule } from '../../sim/clock';
import type { World } from '../../world';

// How the rest of the broker reaches the relays: by tasks alone.

/** All the changes of one moment share a review. */
export function askForReview(world: World): void {
  if (world.relays.reviewDue) return;
  world.relays.reviewDue = true;
  world.relays.inUse = true;
  schedule(world, world.nowMs, { to: 'relay', type: 'review' });
}

/** Asks for one if the topology or the nodes have changed, unless the run has never had a shovel or an upstream. */
export function noticeReshaping(world: World): void {
  const { relays, trace } = world;
  if (relays.heardId === trace.lastReshapingId) return;
  relays.heardId = trace.lastReshapingId;
  if (relays.inUse) askForReview(world);
}

/** After each command to a queue, in case it is federated and now wants more messages, or no more. */
export function noticeDemand(world: World, queueId: number): void {
  if (world.relays.byQueue.has(queueId)) schedule(world, world.nowMs, { to: 'relay', type: 'demand', queueId });
}
