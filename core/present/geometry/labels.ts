import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import type { GraphEdge } from '../graph';
import { type Box, type Boxes, type Size, centreOf, centredOn, columnsOf, overlapArea } from './boxes';
import { type Route, pointAlong } from './curves';
import { MAX_AVOIDED_ITEMS, type Routes } from './routes';

/** A longer label is cut short. */
export const MAX_LABEL_COLUMNS = 18;

const COLUMN_WIDTH = 8;
const PADDING = 18;
const ROW_HEIGHT = 24;
/** Room for "dead letters" or "unroutable" in any language. */
const CAPTION_COLUMNS = 10;
/** The places along a route that a label tries, the best first. */
const SHARES = [0.5, 0.6, 0.4, 0.7, 0.3, 0.78, 0.22, 0.85, 0.15, 0.92, 0.08];

export const isSidePath = ({ kind }: GraphEdge): boolean => kind === 'dead-letter' || kind === 'alternate';

const isLabelled = (edge: GraphEdge): boolean => edge.label !== undefined || isSidePath(edge);

/** The room that the labels of these edges need, one above the other. */
export function labelsSize(edges: readonly GraphEdge[]): Size {
  const columns = edges
    .filter(isLabelled)
    .map(({ label }) => (label === undefined ? CAPTION_COLUMNS : columnsOf(label)));
  const widest = columns.reduce((most, count) => Math.max(most, Math.min(count, MAX_LABEL_COLUMNS)), 0);
  return { width: widest * COLUMN_WIDTH + PADDING, height: columns.length * ROW_HEIGHT };
}

/** The edges, grouped by their two ends. */
export function bundlesOf(edges: readonly GraphEdge[]): [GraphEdge, ...GraphEdge[]][] {
  const bundles = new Map<string, [GraphEdge, ...GraphEdge[]]>();
  for (const edge of edges) {
    const ends = `${edge.from} ${edge.to}`;
    if (!bundles.get(ends)?.push(edge)) bundles.set(ends, [edge]);
  }
  return [...bundles.values()];
}

function clearestPlace(route: Route, size: Size, taken: readonly Box[]): Box {
  const places = SHARES.map((share) => centredOn(pointAlong(route, share), size)).map((box) => ({
    box,
    covered: taken.reduce((area, other) => area + overlapArea(box, other), 0),
  }));
  return places.reduce((best, place) => (place.covered < best.covered ? place : best)).box;
}

/** The centre of each edge's label: on its route, and where it can be, clear of items and other labels. */
export function labelPlaces(edges: readonly GraphEdge[], routes: Routes, boxes: Boxes): Map<ItemKey, Position> {
  const avoids = boxes.size <= MAX_AVOIDED_ITEMS;
  const taken: Box[] = avoids ? [...boxes.values()] : [];
  const places = new Map<ItemKey, Position>();
  for (const bundle of bundlesOf(edges.filter(isLabelled))) {
    const route = routes.get(bundle[0].from)?.get(bundle[0].to);
    if (!route) continue;
    const box = clearestPlace(route, labelsSize(bundle), taken);
    if (avoids) taken.push(box);
    for (const [row, { key }] of bundle.entries())
      places.set(key, { x: centreOf(box).x, y: box.y + (row + 0.5) * ROW_HEIGHT });
  }
  return places;
}
