import { sendBetween } from '../cluster/network';
import { type Link, createLink, travel } from '../sim/link';
import type { World } from '../world';
import type { Channel, ChannelRef } from './channels/channel';
import type { QueueRef } from './queues/queue';
import type { QueueCommand } from './queues/queue-type';
import type { ChannelNotice } from './tasks';

/** One sender's links, by the id of the queue at the far end. */
export type Links = Map<number, Link>;

const FEW_LINKS = 64;

export function linkTo(world: World, links: Links, queueId: number): Link {
  const known = links.get(queueId);
  if (known) return known;
  // An idle link is as good as a new one, so they are let go whenever their number has doubled.
  if (links.size >= FEW_LINKS && Number.isInteger(Math.log2(links.size))) {
    for (const [other, link] of links) if (link.lastArrivalMs <= world.nowMs) links.delete(other);
  }
  const link = createLink();
  links.set(queueId, link);
  return link;
}

/** The command takes no time of its own, but stays behind what the channel has already sent to that queue. */
export function tellQueue(world: World, { ref, links }: Channel, queue: QueueRef, command: QueueCommand): void {
  const link = linkTo(world, links, queue.id);
  travel(world, link, 0, { to: 'node', type: 'queue', node: ref.node, senderPid: ref.pid, queue, from: ref, command });
}

export function tellChannel(world: World, fromNode: string, channel: ChannelRef, notice: ChannelNotice): void {
  sendBetween(world, fromNode, { to: 'node', type: 'channel', node: channel.node, channel, notice });
}
