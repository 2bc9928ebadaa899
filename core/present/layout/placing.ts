import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import { type Box, type Boxes, SHAPES, bottomOf, boundsOf, boxesOf, overlapArea, rightOf } from '../geometry/boxes';
import { roomFor } from '../geometry/bundles';
import type { Graph, GraphEdge, GraphNode } from '../graph';
import { partOf } from '../graph/lens';
import { type Elk, layOut } from './layered';
import { GAP, freeSpot } from './spots';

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

/** More newcomers than this make a picture of their own, beneath the rest. */
const MAX_FITTED_IN = 300;
const IDLERS_IN_A_ROW = 4;

/** Real clients with no edge, such as the failed runs of a program. They come and go, so they must not pile up. */
function idlersIn({ nodes, edges }: Graph): Set<ItemKey> {
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return new Set([...nodes.values()].flatMap(({ key, kind }) => (kind === 'real' && !linked.has(key) ? key : [])));
}

/** The first free place in the rows beneath all other items. */
function idlerSpot(boxes: Boxes, idlers: ReadonlySet<ItemKey>): Position {
  const others = boundsOf([...boxes].flatMap(([key, box]) => (idlers.has(key) ? [] : box)));
  const { width, height } = SHAPES.real;
  for (let index = 0; ; index++) {
    const x = others.x + (index % IDLERS_IN_A_ROW) * (width + GAP);
    const y = bottomOf(others) + 2 * GAP + Math.floor(index / IDLERS_IN_A_ROW) * (height + GAP);
    const spot: Box = { x, y, width, height };
    if ([...boxes.values()].every((box) => overlapArea(spot, box) === 0)) return { x, y };
  }
}

/** Positions for the nodes that have none. They overlap nothing, and nothing else has to move. */
export async function placeRest(graph: Graph, positions: Lab['positions'], elk: Elk): Promise<Lab['positions']> {
  const boxes = boxesOf(graph, positions);
  const placed: Lab['positions'] = {};
  const fitsIn = graph.nodes.size - boxes.size <= MAX_FITTED_IN;
  for (let count = 0; fitsIn && boxes.size > count;) {
    count = boxes.size;
    for (const node of graph.nodes.values()) {
      const wanted = boxes.has(node.key) ? undefined : besideNeighbours(node, graph.edges, boxes);
      if (!wanted) continue;
      const spot = freeSpot({ ...SHAPES[node.kind], ...wanted }, [...boxes.values()]);
      placed[node.placeKey] = spot;
      boxes.set(node.key, { ...SHAPES[node.kind], ...spot });
    }
  }
  const idlers = idlersIn(graph);
  const apart = partOf(graph, (key) => !boxes.has(key) && !idlers.has(key));
  const bounds = boundsOf(boxes.values());
  const top = boxes.size > 0 ? bottomOf(bounds) + 2 * GAP : 0;
  const laidOut = apart.nodes.size > 0 ? await layOut(apart, elk) : {};
  for (const [key, { x, y }] of Object.entries(laidOut)) placed[key] = { x: bounds.x + x, y: top + y };
  for (const key of idlers)
    if (!boxes.has(key)) placed[key] = idlerSpot(boxesOf(graph, { ...positions, ...placed }), idlers);
  return placed;
}
