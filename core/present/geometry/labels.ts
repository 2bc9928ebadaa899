import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import type { GraphEdge } from '../graph';
import { type Box, type Boxes, type Size, bodyOf, centreOf, centredOn, overlapArea } from './boxes';
import { type Bundle, LABEL_HEIGHT, bundlesOf, isDeadLetters, isLabelled, labelsSize } from './bundles';
import { type Route, pointAlong } from './curves';
import { LABEL_MARGIN, MAX_AVOIDED_ITEMS, type Routes } from './routes';

/** The places along a route that a label tries when its own is taken. */
const SHARES = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1];

/** Bindings fan out from an exchange, and dead letters fan in to one. So a label sits at the other end, alone. */
function ownShare(bundle: Bundle, route: Route, size: Size): number {
  const fromEnd = Math.min(0.5, (size.width / 2 + LABEL_MARGIN) / route.length);
  if (isDeadLetters(bundle)) return fromEnd;
  // An edge that leads back ends in a turn, where a label would stick out of the picture.
  return pointAlong(route, 1).x < pointAlong(route, 0).x ? 0.5 : 1 - fromEnd;
}

function clearestPlace(bundle: Bundle, route: Route, taken: readonly Box[]): Box {
  const size = labelsSize(bundle);
  const coverOf = (box: Box): number => taken.reduce((area, other) => area + overlapArea(box, other), 0);
  const own = centredOn(pointAlong(route, ownShare(bundle, route, size)), size);
  if (coverOf(own) === 0) return own;
  return SHARES.map((share) => centredOn(pointAlong(route, share), size)).reduce(
    (best, box) => (coverOf(box) < coverOf(best) ? box : best),
    own,
  );
}

/** The centre of each edge's label: on its route, and where it can be, clear of items and other labels. */
export function labelPlaces(edges: readonly GraphEdge[], routes: Routes, boxes: Boxes): Map<ItemKey, Position> {
  const avoids = boxes.size <= MAX_AVOIDED_ITEMS;
  const taken: Box[] = avoids ? Array.from(boxes.values(), bodyOf) : [];
  const places = new Map<ItemKey, Position>();
  for (const bundle of bundlesOf(edges.filter(isLabelled))) {
    const route = routes.get(bundle[0].from)?.get(bundle[0].to);
    if (!route) continue;
    const box = clearestPlace(bundle, route, taken);
    if (avoids) taken.push(box);
    for (const [row, { key }] of bundle.entries()) {
      places.set(key, { x: centreOf(box).x, y: box.y + (row + 0.5) * LABEL_HEIGHT });
    }
  }
  return places;
}
