import type { ItemKey } from '../../lab/keys';
import { type Box, type Boxes, centreOf, distance, grown, touches } from '../geometry/boxes';
import { fansIn } from '../geometry/trunks';
import type { Graph, GraphEdge } from './types';

// How much of a picture is drawn in full.

/** `far`: names grow, and small print goes. `distant`: only shapes, and the names that have room. */
export type Detail = 'near' | 'far' | 'distant';

export const FAR_ZOOM = 0.78;
/** From this zoom on, every item has its face. */
export const LEGIBLE_ZOOM = 0.5;
/** The few items of a small picture keep their faces for longer, as their buttons and keys are what it is for. */
export const MAX_SMALL_ITEMS = 15;
const SMALL_LEGIBLE_ZOOM = 0.35;
/** The labels of an item just out of sight can be in it. */
const LABELS_REACH = 150;
const MAX_FACES = 150;
const MAX_FULL_EDGES = 400;

export function detailAt(zoom: number, itemCount: number): Detail {
  if (zoom >= FAR_ZOOM) return 'near';
  return zoom >= (itemCount > MAX_SMALL_ITEMS ? LEGIBLE_ZOOM : SMALL_LEGIBLE_ZOOM) ? 'far' : 'distant';
}

/** The items that are worth a face in this view, from its middle outwards. */
export function inSight(boxes: Boxes, view: Box): ItemKey[] {
  const [area, middle] = [grown(view, LABELS_REACH), centreOf(view)];
  return [...boxes]
    .filter(([, box]) => touches(box, area))
    .sort(([, a], [, b]) => distance(centreOf(a), middle) - distance(centreOf(b), middle))
    .slice(0, MAX_FACES)
    .map(([key]) => key);
}

/**
 * These items and edges, and the edges whose labels stand beside the `labelled` items, each with both its ends. The fan
 * of a large exchange is not among them.
 */
export function inFull({ nodes, edges }: Graph, keys: readonly ItemKey[], labelled: readonly ItemKey[]): Graph {
  const [chosen, beside] = [new Set(keys), new Set(labelled)];
  const isBeside = (edge: GraphEdge): boolean => beside.has(fansIn(edge) ? edge.from : edge.to);
  const kept = [
    ...edges.filter((edge) => isBeside(edge) && !chosen.has(edge.key)).slice(0, MAX_FULL_EDGES),
    ...edges.filter(({ key }) => chosen.has(key)),
  ];
  const ends = new Set([...keys, ...labelled, ...kept.flatMap(({ from, to }) => [from, to])]);
  // In the graph's own order, so that nothing moves in the page as the choice changes.
  const wanted = new Set(kept);
  return {
    nodes: new Map([...nodes].filter(([key]) => ends.has(key))),
    edges: edges.filter((edge) => wanted.has(edge)),
  };
}
