import type { EventView, Flight, MessageRef } from '../../insight/views';
import { type ItemKey, exchangeKey, queueKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import { type Box, type Boxes, distance, rightOf } from './boxes';
import { type Route, pointAlong } from './curves';
import { type Routes, routeBetween } from './routes';

interface Ways {
  routes: Routes;
  boxes: Boxes;
  /** Whether a focus or a filter has left this item out. */
  hides?: (key: ItemKey) => boolean;
}

export type SightingKind = Flight['kind'] | 'dropped';

/** A flight on one edge of its way. `share` counts from the edge's start, even for an answer, which goes against it. */
export interface Passage {
  flight: Flight;
  share: number;
}

export type Traffic = Map<Route, Passage[]>;

/** Something that is seen moving. */
export type Sighting = Position & Pick<Flight, 'messageId' | 'routingKey'> & { kind: SightingKind };

/** Answers keep to one side of an edge, so that they do not hide the messages that are coming the other way. */
const ANSWER_SIDE = 11;
const STILL_SHARE = 0.2;
const FALL_MS = 900;
const FALL_HEIGHT = 44;

export const isAnswer = ({ kind }: Flight): boolean => kind !== 'message' && kind !== 'dead-letter';

/** The two ends of each edge that a flight takes. An answer goes back along the edge that its message came by. */
export function hopsOf(flight: Flight): [from: ItemKey, to: ItemKey][] {
  return flight.path.slice(1).map((next, hop) => {
    const previous = flight.path[hop] ?? next;
    return isAnswer(flight) ? [next, previous] : [previous, next];
  });
}

const undrawnRoutes = new WeakMap<Box, WeakMap<Box, Route>>();

/** A message may go where no edge is drawn, as when it is published by hand to the default exchange. */
function routeOf({ routes, boxes }: Ways, from: ItemKey, to: ItemKey): Route | undefined {
  const drawn = routes.get(from)?.get(to);
  if (drawn) return drawn;
  const [start, end] = [boxes.get(from), boxes.get(to)];
  if (!start || !end) return undefined;
  const leaving = undrawnRoutes.get(start) ?? new WeakMap<Box, Route>();
  const route = leaving.get(end) ?? routeBetween(start, end);
  undrawnRoutes.set(start, leaving.set(end, route));
  return route;
}

/** Of another vhost only the ends of a link are drawn, and not the exchanges between them. */
const drawnPath = ({ boxes, hides }: Ways, { path }: Flight): readonly ItemKey[] =>
  path.length > 2
    ? path.filter((key, index) => boxes.has(key) || hides?.(key) || index === 0 || index === path.length - 1)
    : path;

/** What is on each edge at this moment. When `still`, a flight waits at one spot on each. */
export function trafficAt(ways: Ways, flights: readonly Flight[], nowMs: number, still: boolean): Traffic {
  const traffic: Traffic = new Map();
  for (const flight of flights) {
    const { departsMs, arrivesMs } = flight;
    if (nowMs < departsMs || nowMs >= arrivesMs) continue;
    const path = drawnPath(ways, flight);
    const hops = ((nowMs - departsMs) / (arrivesMs - departsMs)) * (path.length - 1);
    const left = path[Math.floor(hops)] ?? '';
    const next = path[Math.floor(hops) + 1] ?? '';
    const route = isAnswer(flight) ? routeOf(ways, next, left) : routeOf(ways, left, next);
    if (!route) continue;
    const share = still ? STILL_SHARE : hops - Math.floor(hops);
    const passages = traffic.get(route) ?? [];
    if (passages.push({ flight, share: isAnswer(flight) ? 1 - share : share }) === 1) traffic.set(route, passages);
  }
  return traffic;
}

export const sightingOf = ({ kind, messageId, routingKey }: Flight, x: number, y: number): Sighting => ({
  x,
  y,
  kind,
  messageId,
  routingKey,
});

/** One behind another, on the edge's line. */
export function inFile(route: Route, passages: readonly Passage[]): Sighting[] {
  return passages.map(({ flight, share }) => {
    const { x, y } = pointAlong(route, share);
    return sightingOf(flight, x, isAnswer(flight) ? y + ANSWER_SIDE : y);
  });
}

/** Where each flight is that is under way at this moment. */
export const sightingsAt = (ways: Ways, flights: readonly Flight[], nowMs: number, still: boolean): Sighting[] =>
  [...trafficAt(ways, flights, nowMs, still)].flatMap(([route, passages]) => inFile(route, passages));

/** Where the broker threw a message away in this event, if it did. */
function dropOf(event: EventView): { at: ItemKey; message: MessageRef } | undefined {
  if (event.type === 'dropped') return { at: queueKey(event.vhost, event.queue), message: event.message };
  if (event.type !== 'routed' || event.copies.length > 0 || event.mandatory || event.deadLetterOf) return undefined;
  return { at: exchangeKey(event.vhost, event.message.exchange), message: event.message };
}

/** The messages that have just been thrown away, each falling from its exchange or queue. `events` end with the latest. */
export function fallsAt(boxes: Boxes, events: readonly EventView[], nowMs: number, still: boolean): Sighting[] {
  const recent = events.slice(events.findLastIndex(({ atMs }) => atMs + FALL_MS <= nowMs) + 1);
  return recent.filter(dropOf).flatMap((event): Sighting[] => {
    const drop = dropOf(event);
    const box = drop && boxes.get(drop.at);
    if (!box) return [];
    const share = still ? 0.7 : (nowMs - event.atMs) / FALL_MS;
    // Away from an exchange's bindings, which it did not take; and from the head of a queue.
    const drift = (share * FALL_HEIGHT) / 2;
    const x = event.type === 'routed' ? box.x + box.portInset - drift : rightOf(box) + drift;
    const y = box.y + box.portY + share ** 2 * FALL_HEIGHT;
    return [{ x, y, kind: 'dropped', messageId: drop.message.id, routingKey: drop.message.routingKey }];
  });
}

export function nearestSighting(sightings: readonly Sighting[], point: Position, reach: number): Sighting | undefined {
  return sightings
    .filter((sighting) => distance(sighting, point) <= reach)
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/** A flight that takes no time leaves its edges glowing. This gives the latest such message on each. */
export function afterglows(ways: Ways, flights: readonly Flight[]): Map<Route, Flight> {
  const glows = new Map<Route, Flight>();
  for (const flight of flights) {
    if (flight.arrivesMs > flight.departsMs || isAnswer(flight)) continue;
    for (const [from, to] of hopsOf(flight)) {
      const route = ways.routes.get(from)?.get(to);
      if (route) glows.set(route, flight);
    }
  }
  return glows;
}
