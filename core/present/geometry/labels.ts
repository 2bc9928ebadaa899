import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import type { GraphEdge } from '../graph';
import { type Box, type Boxes, type Size, bodyOf, centreOf, centredOn, overlapArea } from './boxes';
import {
  type Bundle,
  LABEL_HEIGHT,
  LABEL_MARGIN,
  bundlesOf,
  entryOf,
  exitOf,
  isDeadLetters,
  isLabelled,
  labelsSize,
} from './bundles';
import { isLarge } from './trunks';
import { type Route, pointAlong } from './curves';
import type { Routes } from './routes';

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

const stacked = (edges: readonly GraphEdge[], box: Box): [ItemKey, Position][] =>
  edges.map(({ key }, row) => [key, { x: centreOf(box).x, y: box.y + (row + 0.5) * LABEL_HEIGHT }]);

/** In a large picture all edges into an item share their last stretch, so their labels stand in one stack. */
function placesByTrunks(edges: readonly GraphEdge[], boxes: Boxes): [ItemKey, Position][] {
  const stacks = bundlesOf(edges, (edge) => (isDeadLetters([edge]) ? edge.key : edge.to));
  return stacks.flatMap((stack) => {
    const leaves = isDeadLetters(stack);
    const box = boxes.get(leaves ? stack[0].from : stack[0].to);
    if (!box) return [];
    const size = labelsSize(stack);
    const { x, y } = leaves ? exitOf(box, stack) : entryOf(box);
    return stacked(stack, centredOn({ x: x + (leaves ? 1 : -1) * (size.width / 2 + LABEL_MARGIN), y }, size));
  });
}

/** The centre of each edge's label: on its route, and where it can be, clear of items and other labels. */
export function labelPlaces(edges: readonly GraphEdge[], routes: Routes, boxes: Boxes): Map<ItemKey, Position> {
  const labelled = edges.filter(isLabelled);
  if (isLarge(boxes.size, edges)) return new Map(placesByTrunks(labelled, boxes));
  const taken = Array.from(boxes.values(), bodyOf);
  return new Map(
    bundlesOf(labelled).flatMap((bundle) => {
      const route = routes.get(bundle[0].from)?.get(bundle[0].to);
      if (!route) return [];
      const box = clearestPlace(bundle, route, taken);
      taken.push(box);
      return stacked(bundle, box);
    }),
  );
}
