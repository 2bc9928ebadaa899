import { schedule } from '../sim/clock';
import { type Link, createLink, travel } from '../sim/link';
import type { World } from '../world';
import type { Channel, ChannelRef } from './channels/channel';
import type { QueueRef } from './queues/queue';
import type { QueueCommand } from './queues/queue-type';
import type { ChannelNotice } from './tasks';

/** One sender's links, by the process at the far end. */
export type Links = Map<number, Link>;

const FEW_LINKS = 64;

export function linkTo(world: World, links: Links, pid: number): Link {
  const known = links.get(pid);
  if (known) return known;
  // An idle link is as good as a new one, so they are let go whenever their number has doubled.
  if (links.size >= FEW_LINKS && Number.isInteger(Math.log2(links.size))) {
    for (const [other, link] of links) if (link.lastArrivalMs <= world.nowMs) links.delete(other);
  }
  const link = createLink();
  links.set(pid, link);
  return link;
}

/** The command takes no time of its own, but stays behind what the channel has already sent to that queue. */
export function tellQueue(world: World, channel: Channel, queue: QueueRef, command: QueueCommand): void {
  const link = linkTo(world, channel.links, queue.pid);
  travel(world, link, 0, { to: 'node', type: 'queue', queue, from: channel.ref, command });
}

export function tellChannel(world: World, channel: ChannelRef, notice: ChannelNotice): void {
  schedule(world, world.nowMs, { to: 'node', type: 'channel', channel, notice });
}
