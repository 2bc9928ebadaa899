import { DIRECT_REPLY_TO } from '../amqp/message';
import type { Address } from '../cluster/state';
import type { EventOf, RoutedCopy } from '../insight/events';
import { record } from '../insight/trace';
import { arrivalMs, travel } from '../sim/link';
import type { World } from '../world';
import type { ChannelRef } from './channels/channel';
import { holdCopies } from './delays/store';
import type { Envelope } from './envelope';
import { DEFAULT_EXCHANGE } from './exchanges/exchange';
import type { Route } from './exchanges/route';
import { type Links, linkTo } from './links';
import type { QueueRef } from './queues/queue';
import type { Burst } from './queues/queue-type';

/** A channel that publishes, or a queue that dead-letters. */
interface Sender {
  readonly address: Address;
  readonly vhost: string;
  readonly links: Links;
  readonly channel: ChannelRef | undefined;
  /** The number under which the queues are to confirm, if they are. */
  readonly sequence: number | undefined;
  readonly burst?: Burst;
  readonly mandatory: boolean;
  /** The share of a hop by which this sender is slower than others. */
  readonly lagHops?: number;
  /** The queues that it has waited for in vain. Their copies end on its own node. */
  readonly givenUp?: readonly QueueRef[];
  readonly deadLetterOf: EventOf<'routed'>['deadLetterOf'];
  readonly releaseOf?: number;
}

/** No queue has this number, so direct replies keep their order on a link of their own. */
const REPLIES = 0;

function copyFor(world: World, sender: Sender, queue: string, queueId: number, path: readonly string[]): RoutedCopy {
  const arrivesMs = arrivalMs(world, linkTo(world, sender.links, queueId), path.length + (sender.lagHops ?? 0));
  return { copyId: ++world.ids.copy, queue, path, arrivesMs };
}

/** Sends a copy to each destination of a route, and returns how many there are. */
export function sendCopies(world: World, found: Route, envelope: Envelope, sender: Sender): number {
  const { vhost, links, channel, sequence, burst, mandatory, deadLetterOf, releaseOf, givenUp, lagHops = 0 } = sender;
  const { node, pid: senderPid } = sender.address;
  const { message } = envelope;
  const firstId = world.ids.copy + 1;
  const copies = found.destinations.map(({ queue, path }) => copyFor(world, sender, queue.name, queue.id, path));
  for (let left = found.replyAddresses.length; left > 0; left--) {
    copies.push(copyFor(world, sender, DIRECT_REPLY_TO, REPLIES, [DEFAULT_EXCHANGE]));
  }
  for (const { exchange: queue, path, delayMs } of found.delays ?? []) {
    const arrivesMs = world.nowMs + Math.min((path.length - 1) * world.paceMs, delayMs);
    copies.push({ copyId: ++world.ids.copy, queue, path, arrivesMs, delayMs });
  }
  // The ledger reads an event as it is recorded, and what is sent after it has it as its cause.
  record(world, { type: 'routed', vhost, message, visits: found.visits, copies, mandatory, deadLetterOf, releaseOf });
  if (found.delays) holdCopies(world, node, vhost, envelope, copies);

  let copyId = firstId;
  for (const { queue, path } of found.destinations) {
    const command = { type: 'enqueue', copyId: copyId++, envelope, publisher: channel, sequence, burst } as const;
    const link = linkTo(world, links, queue.id);
    travel(world, link, path.length + lagHops, {
      to: 'node',
      type: 'queue',
      node,
      senderPid,
      queue,
      from: channel,
      command,
      isGivenUp: givenUp?.includes(queue),
    });
  }
  for (const address of found.replyAddresses) {
    const reply = { vhost, address, copyId: copyId++, message };
    travel(world, linkTo(world, links, REPLIES), 1 + lagHops, { to: 'node', type: 'direct-reply', node, reply });
  }
  return copies.length;
}
