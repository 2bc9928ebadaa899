import { allHeld } from '../../clients/inbox';
import type { ClientState } from '../../clients/state';
import { findQueued } from '../../control/find-queued';
import { queueContents, shownVhost, shownVhosts } from '../../control/live';
import type { QueuedCopy } from '../../control/views';
import type { World } from '../../world';
import {
  type Evidence,
  FORGOTTEN,
  type MessageEvent,
  eventsOf,
  known,
  lacksStart,
  latest,
  ofType,
  reason,
} from './inquiry';
import type { Reason } from './reason';
import { pauseOf, whyAbsent } from './standing';
import { openChannels, subscribersOf, whyPassedOver } from './subscribers';
import { lineTrouble, queueTrouble } from './trouble';
import { eventsOfCopy, whyAnyUnstored, whyUnrouted } from './underway';

const MAX_CONSUMERS = 5;

interface Place {
  vhost: string;
  queue: string;
}

function whyUnserved(world: World, { vhost, queue }: Place): Reason[] {
  const trouble = queueTrouble(world, vhost, queue);
  if (trouble.length > 0) return trouble;
  const subscribers = subscribersOf(world, vhost, queue).slice(0, MAX_CONSUMERS);
  if (subscribers.length > 0) {
    return subscribers.flatMap((subscriber) => {
      const { client, node } = subscriber.channel.ref;
      const found = [
        ...whyPassedOver(world, subscriber),
        ...queueTrouble(world, vhost, queue, node),
        ...lineTrouble(world, client),
      ];
      return found.length > 0 ? [...found, ...pauseOf(world, client)] : [reason('settling', { client, queue })];
    });
  }
  const readers = [...world.clients.values()]
    .flatMap(({ config }) =>
      config.kind === 'consumer' && config.vhost === vhost && config.queues.includes(queue) ? config : [],
    )
    .slice(0, MAX_CONSUMERS);
  const left = known(latest(world, 'cancelled', (event) => event.vhost === vhost && event.queue === queue));
  return [
    reason('no-consumer', { queue }, left),
    ...readers.flatMap(({ name: client, mode }) => {
      const away = [...whyAbsent(world, client), ...pauseOf(world, client)];
      return away.length === 0 && mode === 'poll' ? [reason('polled', { client })] : away;
    }),
  ];
}

function whyReady(world: World, place: Place, messageId: number, events: readonly MessageEvent[]): Reason[] {
  const { vhost, queue } = place;
  const [copy, count = 0] = findQueued(world, vhost, queue, 'ready', messageId) ?? [];
  if (!copy) return [];
  const arrival = ofType(eventsOfCopy(events, copy.copyId), 'enqueued', 'requeued').at(-1) ?? 'forgotten';
  if (shownVhost(world, vhost)?.queues.get(queue)?.type === 'stream')
    return [reason('stream-keeps', { queue }, arrival)];
  const [head] = queueContents(world, vhost, queue, 1)?.ready ?? [];
  const priorityOf = ({ message }: QueuedCopy): number => message.properties.priority ?? 0;
  const isJumped = head && head.position > copy.position && priorityOf(head) > priorityOf(copy);
  const isOverdue = count > 0 && (copy.expiresAtMs ?? Infinity) <= world.nowMs;
  const headArrival = (): Evidence => latest(world, 'enqueued', ({ copyId }) => copyId === head?.copyId);
  return [
    reason(count > 0 ? 'behind' : 'at-head', { queue, count }, arrival),
    ...(isJumped ? [reason('behind-priority', { otherId: head.message.id }, headArrival())] : []),
    ...(isOverdue ? [reason('expired-behind', { otherId: head?.message.id }, headArrival())] : []),
    ...whyUnserved(world, place),
  ];
}

function whyInHand(
  world: World,
  { config, session }: ClientState,
  messageId: number,
  events: readonly MessageEvent[],
): Reason[] {
  const held = session ? [...allHeld(session.inbox)] : [];
  const count = held.findIndex(({ message }) => message.id === messageId);
  if (count < 0) return [];
  const client = config.name;
  const receipt = ofType(events, 'received').findLast((event) => event.client === client) ?? 'forgotten';
  const work = session?.work?.deliveryTag === held[count]?.deliveryTag ? session?.work : undefined;
  const paused = pauseOf(world, client);
  if (config.kind === 'consumer' && config.byHand) return [reason('by-hand', { client }, receipt)];
  if (count > 0) return [reason('in-buffer', { client, count }, receipt), ...paused];
  if (!work || paused.length > 0) return [reason('unacked', { client }, receipt), ...paused];
  return [reason('in-work', { client, ms: work.endsAtMs - world.nowMs }, receipt)];
}

/** For a copy that is out of its queue, and in no simulated client's hands. */
function whyOut(world: World, last: MessageEvent, inHand: ReadonlySet<string | undefined>): Reason[] {
  if (!('queue' in last)) return [];
  const { vhost, queue } = last;
  if (last.type === 'dead-lettered') {
    const isKept = shownVhost(world, vhost)?.queues.get(queue)?.config.deadLetterStrategy === 'at-least-once';
    return [reason(isKept ? 'dead-letter-kept' : 'to-dead-letter-exchange', { queue, exchange: last.exchange }, last)];
  }
  if (!('client' in last) || inHand.has(last.client)) return [];
  const { client } = last;
  const trouble = (): Reason[] => [...lineTrouble(world, client), ...queueTrouble(world, vhost, queue)];
  if (last.type === 'delivered' && world.nowMs < last.arrivesMs)
    return [reason('to-consumer', { client, ms: last.arrivesMs - world.nowMs }, last), ...trouble()];
  if (last.type === 'uncommitted-ack' && last.change === 'held') return [reason('ack-uncommitted', { client }, last)];
  if (last.type === 'settled' || (last.type === 'abandoned' && !last.noAck)) {
    return [reason(last.type === 'settled' ? 'ack-underway' : 'settling', { client, queue }, last), ...trouble()];
  }
  const isUnacked = openChannels(world).some(({ unacked }) =>
    [...unacked.values()].some(({ copyId }) => copyId === last.copyId),
  );
  return isUnacked ? [reason('unacked', { client }, last), ...trouble()] : [];
}

/** The last event of each copy, but for those that have gone on as dead letters. */
function lastOfEachCopy(events: readonly MessageEvent[]): MessageEvent[] {
  const lasts = new Map<number, MessageEvent>();
  for (const event of events) {
    if ('copyId' in event && 'vhost' in event && !('node' in event)) lasts.set(event.copyId, event);
    else if (event.type === 'routed' && event.deadLetterOf && event.copies.length > 0)
      lasts.delete(event.deadLetterOf.copyId);
  }
  return [...lasts.values()];
}

export function whyWaiting(world: World, messageId: number): Reason[] {
  const events = eventsOf(world, messageId);
  const lasts = lastOfEachCopy(events);
  const isPartial = lacksStart(world, events);
  const stored = ofType(lasts, 'enqueued', 'requeued', 'revived', 'delivered', 'received', 'settled', 'abandoned');
  const places: Place[] = isPartial
    ? shownVhosts(world).flatMap(({ name: vhost, queues }) => Array.from(queues.keys(), (queue) => ({ vhost, queue })))
    : [...new Map(stored.map((event) => [JSON.stringify([event.vhost, event.queue]), event])).values()];
  const inHand = [...world.clients.values()].flatMap((client) => whyInHand(world, client, messageId, events));
  const holders = new Set(inHand.map(({ client }) => client));
  const ready = places.flatMap((place) => whyReady(world, place, messageId, events));
  const readyIn = new Set(
    ready.flatMap(({ because, queue }) => (because === 'behind' || because === 'at-head' ? queue : [])),
  );
  const onDisk = ofType(lasts, 'enqueued', 'requeued').filter(
    ({ vhost, queue }) => !queueContents(world, vhost, queue, 0),
  );
  const found = [
    ...whyUnrouted(world, ofType(events, 'published', 'relayed', 'uncommitted', 'routed', 'discarded').at(-1)),
    ...whyAnyUnstored(world, events),
    ...inHand,
    ...lasts.flatMap((last) => ('queue' in last && readyIn.has(last.queue) ? [] : whyOut(world, last, holders))),
    ...ready,
    ...onDisk.flatMap(({ vhost, queue }) => queueTrouble(world, vhost, queue)),
  ];
  if (found.length > 0) return found;
  return events.length > 0 ? [reason('not-waiting', {}, lasts.at(-1) ?? events.at(-1))] : [FORGOTTEN];
}
