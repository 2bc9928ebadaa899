import type { Flight } from '../../insight/views';
import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import { type Boxes, distance } from './boxes';
import { type Route, pointAlong } from './curves';
import { type Routes, routeBetween } from './routes';

export interface Ways {
  routes: Routes;
  boxes: Boxes;
}

export type Sighting = Position & { flight: Flight };

const isAnswer = ({ kind }: Flight): boolean => kind !== 'message' && kind !== 'dead-letter';

/** The two ends of each edge that a flight takes. An answer goes back along the edge that its message came by. */
export function hopsOf(flight: Flight): [from: ItemKey, to: ItemKey][] {
  return flight.path.slice(1).map((next, hop) => {
    const previous = flight.path[hop] ?? next;
    return isAnswer(flight) ? [next, previous] : [previous, next];
  });
}

/** A message may go where no edge is drawn, as when it is published by hand to the default exchange. */
export function routeOf({ routes, boxes }: Ways, from: ItemKey, to: ItemKey): Route | undefined {
  const drawn = routes.get(from)?.get(to);
  if (drawn) return drawn;
  const [start, end] = [boxes.get(from), boxes.get(to)];
  return start && end && routeBetween(start, end);
}

/** Where each flight is that is under way at this moment. When `still`, it waits at one spot on each edge. */
export function sightingsAt(ways: Ways, flights: readonly Flight[], nowMs: number, still: boolean): Sighting[] {
  const sightings: Sighting[] = [];
  for (const flight of flights) {
    const { path, departsMs, arrivesMs } = flight;
    if (nowMs < departsMs || nowMs >= arrivesMs) continue;
    const hops = ((nowMs - departsMs) / (arrivesMs - departsMs)) * (path.length - 1);
    const [left = '', next = ''] = [path[Math.floor(hops)], path[Math.floor(hops) + 1]];
    const route = isAnswer(flight) ? routeOf(ways, next, left) : routeOf(ways, left, next);
    if (!route) continue;
    // Short of halfway, so that it covers neither the label nor an answer that is coming the other way.
    const share = still ? 0.2 : hops % 1;
    const { x, y } = pointAlong(route, isAnswer(flight) ? 1 - share : share);
    sightings.push({ x, y, flight });
  }
  return sightings;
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
