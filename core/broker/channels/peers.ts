import { type Memory, queueOf } from '../../cluster/state';
import { forEachCaused } from '../../sim/clock';
import type { World } from '../../world';
import { tellChannel } from '../links';
import type { Channel } from './channel';
import { receiveConfirm } from './confirms';
import { cancelledByQueue } from './consume';

// What channels do about the queues that live on another node alone. Replicated ones are the outbox's business.

function callAgain(world: World, { awaiting, ref }: Channel, peer: string): void {
  if (awaiting?.node !== peer) return;
  awaiting.node = undefined;
  tellChannel(world, ref.node, ref, { type: 'gone' });
}

function nackAwaited(world: World, channel: Channel, peer: string): void {
  forEachCaused(world, channel.unconfirmed, ([sequence, { nodes }]) => {
    if (nodes?.includes(peer)) receiveConfirm(world, channel, { sequence, ack: false, node: peer });
  });
}

export function losePeer(world: World, { channels }: Memory, peer: string): void {
  forEachCaused(world, channels.values(), (channel) => {
    forEachCaused(world, channel.consumers, ([tag, consumer]) => {
      const queue = queueOf(world.cluster, channel.ref.node, consumer.queue);
      if (!queue || (!queue.members && queue.leader === peer)) cancelledByQueue(world, channel, tag);
    });
    nackAwaited(world, channel, peer);
    callAgain(world, channel, peer);
  });
}

export function retryStalled(world: World, { channels }: Memory): void {
  for (const { stalled, ref } of channels.values())
    if (stalled) tellChannel(world, ref.node, ref, { type: 'try-again' });
}

/** A publish to a mirrored queue whose leader vanished is nacked only now, when that node is back. */
export function regainPeer(world: World, { channels }: Memory, peer: string): void {
  for (const channel of channels.values()) nackAwaited(world, channel, peer);
}
