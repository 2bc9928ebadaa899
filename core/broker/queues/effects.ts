import { diskKey, nodeOf, vhostOf } from '../../cluster/state';
import type { DeleteCause } from '../../insight/events';
import { record } from '../../insight/trace';
import { schedule } from '../../sim/clock';
import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import { unbind } from '../exchanges/bindings';
import { tellChannel } from '../links';
import { deadLetter, dropUntaken, sendKeptLetter } from './dead-letter';
import type { Queue } from './queue';
import type { Effect } from './queue-type';

function forget(world: World, { ref, name, incoming, owner }: Queue, cause: DeleteCause): void {
  const vhost = vhostOf(world.cluster, ref.vhost);
  const { disk, memory } = nodeOf(world.cluster, ref.node);
  for (const binding of incoming.values()) unbind(world, vhost, binding);
  vhost.queues.delete(name);
  disk.queues.delete(diskKey(ref));
  memory?.queues.delete(ref.pid);
  if (owner) memory?.connections.get(owner.socketId)?.exclusiveQueues.delete(ref);
  record(world, { type: 'deleted', vhost: vhost.name, kind: 'queue', name, cause });
}

function report(
  world: World,
  { ref }: Queue,
  effect: Effect & { type: 'enqueued' | 'acked' | 'requeued' | 'dropped' },
): void {
  const { vhost, name: queue } = ref;
  const { copyId, expiresAtMs, envelope } = effect.entry;
  const { message } = envelope;
  switch (effect.type) {
    case 'enqueued':
      return record(world, { type: 'enqueued', vhost, queue, copyId, message, expiresAtMs });
    case 'acked':
      return record(world, { type: 'acked', vhost, queue, copyId, message, client: effect.client });
    case 'requeued':
      return record(world, {
        type: 'requeued',
        vhost,
        queue,
        copyId,
        message,
        client: effect.client,
        cause: effect.cause,
      });
    case 'dropped':
      return record(world, { type: 'dropped', vhost, queue, copyId, message, cause: effect.cause });
  }
}

function perform(world: World, queue: Queue, effect: Effect, from: ChannelRef | undefined): void {
  switch (effect.type) {
    case 'enqueued':
    case 'acked':
    case 'requeued':
    case 'dropped':
      return report(world, queue, effect);
    case 'died':
      return deadLetter(world, queue, effect);
    case 'forward':
      return sendKeptLetter(world, queue.ref, effect.copyId);
    case 'not-forwarded':
      return dropUntaken(world, queue.ref.vhost, effect.routed, effect.cause);
    case 'deliver':
      return tellChannel(world, effect.to.channel, {
        type: 'deliver',
        consumerTag: effect.to.tag,
        delivery: effect.delivery,
      });
    case 'cancel-consumer':
      return tellChannel(world, effect.subscription.channel, {
        type: 'cancelled',
        consumerTag: effect.subscription.tag,
      });
    case 'confirm':
      if (from) tellChannel(world, from, effect);
      return;
    case 'reply':
      if (from) tellChannel(world, from, effect.reply);
      return;
    case 'set-timer':
      return schedule(world, effect.atMs, {
        to: 'node',
        type: 'queue',
        queue: queue.ref,
        from: undefined,
        command: effect.command,
      });
    case 'deleted':
      return forget(world, queue, effect.cause);
  }
}

/** `from` is the channel whose command had these effects. */
export function carryOut(world: World, queue: Queue, effects: readonly Effect[], from: ChannelRef | undefined): void {
  let { causeId } = world;
  for (const effect of effects) {
    perform(world, queue, effect, from);
    // A copy's arrival or return leads to what follows, but one copy's end is not the cause of the next one's.
    if (effect.type === 'dropped' || effect.type === 'died') world.causeId = causeId;
    else causeId = world.causeId;
  }
}
