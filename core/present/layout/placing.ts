import type { ItemKind } from '../../edits/add';
import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import {
  type Box,
  type Boxes,
  SHAPES,
  bottomOf,
  boundsOf,
  boxesOf,
  distance,
  encloses,
  grown,
  overlapArea,
  rightOf,
} from '../geometry/boxes';
import { roomFor } from '../geometry/bundles';
import type { Graph, GraphEdge, GraphNode } from '../graph';
import { type Elk, layOut } from './layered';

const GAP = 20;

/** A spot is looked for along the sides of this many of the nearest items. */
const MAX_NEIGHBOURS = 24;

/** The nearest position to `wanted` at which it is clear of all that is `taken`. */
export function freeSpot(wanted: Box, taken: readonly Box[]): Position {
  const near = taken.toSorted((a, b) => distance(a, wanted) - distance(b, wanted)).slice(0, MAX_NEIGHBOURS);
  const xs = new Set([wanted.x, ...near.flatMap((box) => [rightOf(box) + 2 * GAP, box.x - 2 * GAP - wanted.width])]);
  const ys = new Set([wanted.y, ...near.flatMap((box) => [bottomOf(box) + GAP, box.y - GAP - wanted.height])]);
  // Sideways counts double, because columns carry meaning and rows do not.
  const cost = ({ x, y }: Position): number => Math.hypot(2 * (x - wanted.x), y - wanted.y);
  const isFree = (spot: Position): boolean => {
    const room = grown({ ...wanted, ...spot }, GAP / 2);
    return taken.every((box) => overlapArea(room, box) === 0);
  };
  const spots = [...xs].flatMap((x) => Array.from(ys, (y) => ({ x, y }))).sort((a, b) => cost(a) - cost(b));
  return spots.find(isFree) ?? { x: wanted.x, y: bottomOf(boundsOf(taken)) + GAP };
}

/** How far across the view the first item of each kind goes. */
const COLUMNS: Record<ItemKind, number> = { producer: 0.12, exchange: 0.34, queue: 0.62, consumer: 0.88, note: 0.34 };

/** Where an item that is added without the mouse would like to be: under the last of its kind, or in its own column. */
export function nextSpot(kind: ItemKind, { nodes }: Graph, boxes: Boxes, view: Box): Box {
  const last = [...boxes].findLast(([key, box]) => nodes.get(key)?.kind === kind && encloses(view, box))?.[1];
  if (last) return { ...last, y: bottomOf(last) + GAP };
  const { width, height, portY } = SHAPES[kind];
  return { x: view.x + view.width * COLUMNS[kind] - width / 2, y: view.y + view.height * 0.4 - portY, width, height };
}

/** Where a node belongs by its edges: after what feeds it, before what it feeds, or between the two. */
function besideNeighbours({ key, kind }: GraphNode, edges: readonly GraphEdge[], boxes: Boxes): Position | undefined {
  const { width, portY } = SHAPES[kind];
  const spotBy = (edge: GraphEdge | undefined): Position[] => {
    const other = edge && boxes.get(edge.to === key ? edge.from : edge.to);
    if (!other) return [];
    const gap = roomFor([edge]).width;
    return [{ x: edge.to === key ? rightOf(other) + gap : other.x - gap - width, y: other.y + other.portY - portY }];
  };
  const [first, second = first] = [
    ...spotBy(edges.find(({ from, to }) => from === key && boxes.has(to))),
    ...spotBy(edges.find(({ from, to }) => to === key && boxes.has(from))),
  ];
  return first && second && { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

function partOf({ nodes, edges }: Graph, isKept: (key: ItemKey) => boolean): Graph {
  return {
    nodes: new Map([...nodes].filter(([key]) => isKept(key))),
    edges: edges.filter(({ from, to }) => isKept(from) && isKept(to)),
  };
}

/** Positions for the nodes that have none. They overlap nothing, and nothing else has to move. */
export async function placeRest(graph: Graph, positions: Lab['positions'], elk: Elk): Promise<Lab['positions']> {
  const boxes = boxesOf(graph, positions);
  const placed: Lab['positions'] = {};
  for (let count = 0; boxes.size > count;) {
    count = boxes.size;
    for (const node of graph.nodes.values()) {
      const wanted = boxes.has(node.key) ? undefined : besideNeighbours(node, graph.edges, boxes);
      if (!wanted) continue;
      const spot = freeSpot({ ...SHAPES[node.kind], ...wanted }, [...boxes.values()]);
      placed[node.placeKey] = spot;
      boxes.set(node.key, { ...SHAPES[node.kind], ...spot });
    }
  }
  const apart = partOf(graph, (key) => !boxes.has(key));
  if (apart.nodes.size === 0) return placed;
  const bounds = boundsOf(boxes.values());
  const top = boxes.size > 0 ? bottomOf(bounds) + 2 * GAP : 0;
  for (const [key, { x, y }] of Object.entries(await layOut(apart, elk))) placed[key] = { x: bounds.x + x, y: top + y };
  return placed;
}
