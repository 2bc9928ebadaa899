import { type Route, pointAlong } from './curves';
import { type Passage, type Sighting, type Traffic, isAnswer, sightingOf } from './flights';

/** An edge is crowded with this many on it, if each has less than this much of its length on the screen. */
const CROWDED = { count: 60, roomPx: 3 };
/** With more than this on the other edges, a frame has no time to draw each in full. */
const MAX_IN_FULL = 1000;
/** A crowd stays one until it has shrunk to this share of those numbers, so that it does not flicker. */
const LASTING_SHARE = 0.6;

const HALF_WIDTH = 15;
/** It narrows to the edge's line over this length at each end. */
const TAPER = 22;
/** Across the edge, in half widths: answers keep to one side of the messages. */
const LANES = { message: { from: -1, width: 2 }, answer: { from: 1.15, width: 1 } };

/** The edges that have too much on them for each to be drawn in full. `before` are those of the last frame. */
export function crowdedRoutes(traffic: Traffic, zoom: number, before: ReadonlySet<Route>): Set<Route> {
  const crowded = new Set<Route>();
  let othersWeight = 0;
  for (const [route, passages] of traffic) {
    const weight = passages.length / (before.has(route) ? LASTING_SHARE : 1);
    if (weight >= CROWDED.count && weight * CROWDED.roomPx > route.length * zoom) crowded.add(route);
    else othersWeight += weight;
  }
  return othersWeight > MAX_IN_FULL ? new Set(traffic.keys()) : crowded;
}

/** From 0 to 1, as if by chance, but the same for a message all the way. */
const scatterOf = (messageId: number): number => Math.abs(Math.sin(messageId) * 10_000) % 1;

/** Side by side, in a stream along the edge. */
export function abreast(route: Route, passages: readonly Passage[]): Sighting[] {
  const step = 1 / route.points.length;
  return passages.map(({ flight, share }) => {
    const { x, y } = pointAlong(route, share);
    const behind = pointAlong(route, Math.max(share - step, 0));
    const ahead = pointAlong(route, Math.min(share + step, 1));
    const [alongX, alongY] = [ahead.x - behind.x, ahead.y - behind.y];
    const { from, width } = isAnswer(flight) ? LANES.answer : LANES.message;
    const taper = Math.sqrt(Math.min(1, (Math.min(share, 1 - share) * route.length) / TAPER));
    const across = (from + width * scatterOf(flight.messageId)) * HALF_WIDTH * taper;
    const scale = across / (Math.sqrt(alongX ** 2 + alongY ** 2) || 1);
    return sightingOf(flight, x - alongY * scale, y + alongX * scale);
  });
}
