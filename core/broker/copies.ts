import { DIRECT_REPLY_TO } from '../amqp/message';
import type { EventOf, RoutedCopy } from '../insight/events';
import { record } from '../insight/trace';
import { arrivalMs, travel } from '../sim/link';
import type { World } from '../world';
import type { ChannelRef } from './channels/channel';
import type { Envelope } from './envelope';
import { DEFAULT_EXCHANGE } from './exchanges/exchange';
import type { Route } from './exchanges/route';
import { type Links, linkTo } from './links';

/** A channel that publishes, or a queue that dead-letters. */
interface Sender {
  readonly vhost: string;
  readonly links: Links;
  readonly channel: ChannelRef | undefined;
  /** The number under which the queues are to confirm, if they are. */
  readonly sequence: number | undefined;
  readonly mandatory: boolean;
  readonly deadLetterOf: EventOf<'routed'>['deadLetterOf'];
}

/** No process has this number, so direct replies keep their order on a link of their own. */
const REPLIES = 0;

/** Sends a copy to each destination of a route, and returns how many there are. */
export function sendCopies(world: World, found: Route, envelope: Envelope, sender: Sender): number {
  const { vhost, links, channel, sequence, mandatory, deadLetterOf } = sender;
  const copies: RoutedCopy[] = [];
  record(world, {
    type: 'routed',
    vhost,
    message: envelope.message,
    visits: found.visits,
    copies,
    mandatory,
    deadLetterOf,
  });

  for (const { queue, path } of found.destinations) {
    const copyId = ++world.ids.copy;
    const link = linkTo(world, links, queue.pid);
    copies.push({ copyId, queue: queue.name, path, arrivesMs: arrivalMs(world, link, path.length) });
    const command = { type: 'enqueue', copyId, envelope, sequence } as const;
    travel(world, link, path.length, { to: 'node', type: 'queue', queue, from: channel, command });
  }
  for (const address of found.replyAddresses) {
    const copyId = ++world.ids.copy;
    const link = linkTo(world, links, REPLIES);
    copies.push({ copyId, queue: DIRECT_REPLY_TO, path: [DEFAULT_EXCHANGE], arrivesMs: arrivalMs(world, link, 1) });
    const reply = { vhost, address, copyId, message: envelope.message };
    travel(world, link, 1, { to: 'node', type: 'direct-reply', reply });
  }
  return copies.length;
}
