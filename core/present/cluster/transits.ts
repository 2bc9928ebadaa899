import type { SignalKind } from '../../insight/replication-events';
import type { EventView, Flight } from '../../insight/views';
import { type ItemKey, clientKey, queueKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import { pointAlong } from '../geometry/curves';
import { type Wire, wireKey } from './wires';

/** Something on its way between nodes, or between a node and a client. Its place is a function of the clock. */
export interface Transit {
  id: string;
  /** What passes between the members of a queue is a `signal`; the rest is also seen on the topology. */
  what: { signal: SignalKind } | { flight: Flight['kind']; routingKey: string };
  queue: ItemKey | undefined;
  messageId: number | undefined;
  /** Where it stands for several that travel together. */
  lastMessageId?: number;
  /** The nodes and clients that it passes. */
  stops: string[];
  departsMs: number;
  arrivesMs: number;
}

export interface Whereabouts {
  nodeOfClient: (key: ItemKey) => string | undefined;
  leaderOf: (queue: ItemKey) => string | undefined;
}

const STILL_SHARE = 0.4;

/** Where a message came in, and the first queue that it went to. */
type Origins = Map<number, { client?: ItemKey; queue?: ItemKey }>;

function originsIn(events: readonly EventView[]): Origins {
  const origins: Origins = new Map();
  for (const event of events) {
    if (event.type === 'published') origins.set(event.message.id, { client: clientKey(event.client) });
    const [copy] = event.type === 'routed' && !event.deadLetterOf ? event.copies : [];
    if (event.type !== 'routed' || !copy) continue;
    origins.set(event.message.id, { ...origins.get(event.message.id), queue: queueKey(event.vhost, copy.queue) });
  }
  return origins;
}

function transitsOf(event: EventView, { nodeOfClient, leaderOf }: Whereabouts, origins: Origins): Transit[] {
  const common = { id: String(event.id), departsMs: event.atMs };
  if (event.type === 'signal') {
    const { kind, node, to, messageId, arrivesMs } = event;
    const queue = queueKey(event.vhost, event.queue);
    return [{ ...common, what: { signal: kind }, queue, messageId, stops: [node, to], arrivesMs }];
  }
  if (!('message' in event)) return [];
  const { vhost, message } = event;
  const origin = origins.get(message.id);
  const moving = (
    flight: Flight['kind'],
    queue: ItemKey | undefined,
    stops: (string | undefined)[],
  ): Omit<Transit, 'arrivesMs'> => ({
    ...common,
    what: { flight, routingKey: message.routingKey },
    queue,
    messageId: message.id,
    stops: stops.filter((stop) => stop !== undefined),
  });

  if (event.type === 'routed') {
    const { deadLetterOf, copies } = event;
    const from = deadLetterOf
      ? leaderOf(queueKey(vhost, deadLetterOf.queue))
      : origin?.client && nodeOfClient(origin.client);
    return copies.map(({ copyId, queue: name, arrivesMs }) => {
      const queue = queueKey(vhost, name);
      const copy = moving(deadLetterOf ? 'dead-letter' : 'message', queue, [from, leaderOf(queue)]);
      return { ...copy, id: `${event.id} ${copyId}`, arrivesMs };
    });
  }
  if (!('arrivesMs' in event)) return [];
  const { arrivesMs } = event;
  const client = clientKey(event.client);
  const node = nodeOfClient(client);
  const queue =
    'queue' in event ? queueKey(vhost, event.queue) : event.type === 'confirmed' ? origin?.queue : undefined;
  const leader = queue && leaderOf(queue);
  const inwards = [client, node, leader === node ? undefined : leader];
  switch (event.type) {
    case 'published':
      return [{ ...moving('message', queue, inwards), arrivesMs }];
    case 'settled':
      return [{ ...moving(event.settlement, queue, inwards), arrivesMs }];
    case 'delivered':
      return [{ ...moving('message', queue, inwards.toReversed()), arrivesMs }];
    case 'confirmed':
      return [{ ...moving(event.ack ? 'confirm' : 'nack', queue, inwards.toReversed()), arrivesMs }];
    case 'returned':
      return [{ ...moving('return', queue, inwards.toReversed()), arrivesMs }];
    default:
      return [];
  }
}

function arrivalOf(event: EventView): number {
  if (event.type === 'routed') return Math.max(...event.copies.map(({ arrivesMs }) => arrivesMs));
  return 'arrivesMs' in event ? event.arrivesMs : -Infinity;
}

/** Those that are alike and leave together would hide each other. */
function bundled(transits: readonly Transit[]): Transit[] {
  const bundles = new Map<string, Transit>();
  for (const transit of transits) {
    const { what, queue, stops, departsMs, arrivesMs, messageId } = transit;
    const likeness = JSON.stringify([what, queue, stops, departsMs, arrivesMs]);
    const bundle = bundles.get(likeness);
    if (bundle?.messageId === undefined) bundles.set(likeness, transit);
    else if (messageId !== undefined && messageId !== bundle.messageId) bundle.lastMessageId = messageId;
  }
  return [...bundles.values()];
}

/** What these events have set moving that arrives after `sinceMs`. */
export function transitsIn(events: readonly EventView[], whereabouts: Whereabouts, sinceMs: number): Transit[] {
  const current = events.filter((event) => arrivalOf(event) > sinceMs);
  const origins: Origins = current.length > 0 ? originsIn(events) : new Map<never, never>();
  return bundled(current.flatMap((event) => transitsOf(event, whereabouts, origins)));
}

/** Its hops that have a wire. What was on a wire that has gone is lost, and so is not seen. */
export function legsOf({ stops }: Transit, wires: ReadonlyMap<string, Wire>): { wire: Wire; backwards: boolean }[] {
  return stops.slice(1).flatMap((to, index) => {
    const from = stops[index] ?? to;
    const wire = wires.get(wireKey(from, to));
    return wire ? { wire, backwards: wire.from !== from } : [];
  });
}

/** Where it is at this moment, if it is under way. When `still`, it waits at one spot on each wire. */
export function placeOf(
  transit: Transit,
  wires: ReadonlyMap<string, Wire>,
  nowMs: number,
  still: boolean,
): Position | undefined {
  const { departsMs, arrivesMs } = transit;
  if (nowMs < departsMs || nowMs >= arrivesMs) return undefined;
  const legs = legsOf(transit, wires);
  const progress = ((nowMs - departsMs) / (arrivesMs - departsMs)) * legs.length;
  const leg = legs[Math.floor(progress)];
  const share = still ? STILL_SHARE : progress % 1;
  return leg && pointAlong(leg.wire.route, leg.backwards ? 1 - share : share);
}

const GOLDEN_RATIO = 1.618_033_989;

/** About `limit` of them, evenly spread. The choice goes by their ids, so it holds from frame to frame. */
export const sampleOf = (transits: readonly Transit[], limit: number): Transit[] =>
  transits.filter(({ id }) => (parseInt(id, 10) * GOLDEN_RATIO) % 1 < limit / transits.length);
