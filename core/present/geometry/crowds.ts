import type { Position } from '../../lab/lab';
import { distance } from './boxes';
import type { Route } from './curves';
import { type Passage, type Sighting, type Traffic, isAnswer, sightingOf } from './flights';

/** An edge is crowded with this many on it, if each has less than this much of its length on the screen. */
const CROWDED = { count: 60, roomPx: 3 };
/** With more than this on the other edges, a frame has no time to draw each in full. */
const MAX_IN_FULL = 1000;
/** A crowd stays one until it has shrunk to this share of those numbers, so that it does not flicker. */
const LASTING_SHARE = 0.6;

const HALF_WIDTH = 13;
/** Across the edge, in half widths: answers keep to one side of the messages. */
const LANES = { message: { from: -1, width: 2 }, answer: { from: 1.4, width: 1.1 } };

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
function scatterOf(messageId: number): number {
  const mixed = Math.imul(messageId, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** A point of a route, and the way from there to the stream's bank. */
interface Section extends Position {
  acrossX: number;
  acrossY: number;
}

const knownSections = new WeakMap<Route, Section[]>();

function sectionsOf({ points }: Route): Section[] {
  return points.map((point, index) => {
    const [behind = point, ahead = point] = [points[index - 1], points[index + 1]];
    // It narrows where it leaves one item and enters the other.
    const halfWidth = behind === point || ahead === point ? HALF_WIDTH / 2 : HALF_WIDTH;
    const scale = halfWidth / (distance(behind, ahead) || 1);
    return { x: point.x, y: point.y, acrossX: (behind.y - ahead.y) * scale, acrossY: (ahead.x - behind.x) * scale };
  });
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Side by side, in a stream along the edge. */
export function abreast(route: Route, passages: readonly Passage[]): Sighting[] {
  const sections = knownSections.get(route) ?? sectionsOf(route);
  knownSections.set(route, sections);
  const sightings: Sighting[] = [];
  for (const { flight, share } of passages) {
    const place = share * (sections.length - 1);
    const index = Math.floor(place);
    const behind = sections[index];
    if (!behind) continue;
    const ahead = sections[index + 1] ?? behind;
    const { from, width } = isAnswer(flight) ? LANES.answer : LANES.message;
    const across = from + width * scatterOf(flight.messageId);
    const x = mix(behind.x + behind.acrossX * across, ahead.x + ahead.acrossX * across, place - index);
    const y = mix(behind.y + behind.acrossY * across, ahead.y + ahead.acrossY * across, place - index);
    sightings.push(sightingOf(flight, x, y));
  }
  return sightings;
}
