import { bareValue } from '../../../amqp/table';
import { canReach } from '../../../cluster/network';
import { memoryOf, queueOf } from '../../../cluster/state';
import { schedule } from '../../../sim/clock';
import type { World } from '../../../world';
import type { Channel, ChannelRef } from '../../channels/channel';
import { tellChannel } from '../../links';
import type { BrokerTaskOf } from '../../tasks';
import { followLeader } from '../outbox';
import type { Queue, QueueRef } from '../queue';
import type { QueueCommand, Subscription } from '../queue-type';
import { QUEUE_TYPES } from '../types';
import { watchNewCopy } from './audit';

// What channels do when a mirrored queue changes its leader, or is stranded: left with none that they can reach.

/** How long a channel goes on trying to subscribe again to a stranded queue. */
const PATIENCE_MS = 60_000;

export const isMirrored = (queue: Queue | undefined): boolean =>
  queue?.members !== undefined && (QUEUE_TYPES[queue.type].capabilities.mayBeMirrored ?? false);

export const isStranded = ({ cluster }: World, node: string, queue: Queue | undefined): boolean =>
  isMirrored(queue) && !queue?.members?.some((member) => canReach(cluster, node, member));

const channelsOn = ({ cluster }: World, node: string): Iterable<Channel> =>
  memoryOf(cluster, node)?.channels.values() ?? [];

const channelAt = ({ cluster }: World, ref: ChannelRef | undefined): Channel | undefined =>
  ref && memoryOf(cluster, ref.node)?.channels.get(ref.pid);

const subscriptionsTo = (world: World, node: string, ref: QueueRef): Subscription[] =>
  [...channelsOn(world, node)].flatMap(({ consumers }) =>
    [...consumers.values()].flatMap(({ queue, subscription }) => (queue === ref ? [subscription] : [])),
  );

const cancelsOnFailover = (subscription: Subscription): boolean =>
  bareValue(subscription.arguments['x-cancel-on-ha-failover'] ?? false) === true;

function cancel(world: World, { channel, tag }: Subscription): void {
  tellChannel(world, channel.node, channel, { type: 'cancelled', consumerTag: tag });
}

/** The new leader of a mirrored queue knows no consumers, so their channels subscribe again and say nothing. */
export function changeLeader(world: World, task: BrokerTaskOf<'leader'>): void {
  const { node, queue, term } = task;
  const knownTerm = memoryOf(world.cluster, node)?.outboxes.get(queue.id)?.leader?.term ?? term;
  followLeader(world, task);
  if (term <= knownTerm || !isMirrored(queueOf(world.cluster, node, queue))) return;
  for (const subscription of subscriptionsTo(world, node, queue)) {
    const sender = { node, senderPid: subscription.channel.pid, from: undefined };
    const command = { type: 'consume', subscription } as const;
    if (cancelsOnFailover(subscription)) cancel(world, subscription);
    else schedule(world, world.nowMs, { to: 'node', type: 'queue', queue, command, ...sender });
  }
}

/** The nack comes at once if the leader said that it was stopping, and otherwise when its node is back. */
export function giveUpConfirm(world: World, ref: ChannelRef, sequence: number, queue: Queue): void {
  const pending = channelAt(world, ref)?.unconfirmed.get(sequence);
  if (queue.stopped) tellChannel(world, ref.node, ref, { type: 'confirm', sequence, ack: false, node: ref.node });
  else if (pending) pending.nodes = [...(pending.nodes ?? []), queue.leader];
}

/** A publish is about to go to a mirrored queue. */
export function notePublish(world: World, { ref }: Queue, command: QueueCommand, from?: ChannelRef): void {
  if (command.type !== 'enqueue') return;
  watchNewCopy(world, ref, command.copyId, command.envelope.message);
  const pending = channelAt(world, from)?.unconfirmed.get(command.sequence ?? 0);
  if (pending) pending.mirrored = [...(pending.mirrored ?? []), ref];
}

/** Follows any change in the nodes or the members that this node can reach. */
export function findStranded(world: World, node: string): void {
  function stranded(ref: QueueRef): Queue[] {
    const queue = queueOf(world.cluster, node, ref);
    return queue && isStranded(world, node, queue) ? [queue] : [];
  }
  for (const channel of channelsOn(world, node)) {
    for (const [sequence, { mirrored = [] }] of channel.unconfirmed) {
      for (const queue of mirrored.flatMap(stranded)) giveUpConfirm(world, channel.ref, sequence, queue);
    }
    for (const { queue, subscription } of channel.consumers.values()) {
      if (stranded(queue).length === 0) continue;
      if (cancelsOnFailover(subscription)) cancel(world, subscription);
      else schedule(world, world.nowMs + PATIENCE_MS, { to: 'node', type: 'stranded', node, queue, subscription });
    }
  }
}

export function losePatience(world: World, { node, queue, subscription }: BrokerTaskOf<'stranded'>): void {
  if (isStranded(world, node, queueOf(world.cluster, node, queue))) cancel(world, subscription);
}
