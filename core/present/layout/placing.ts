import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import { type Boxes, SHAPES, bottomOf, boundsOf, boxesOf, rightOf } from '../geometry/boxes';
import { roomFor } from '../geometry/bundles';
import type { Graph, GraphEdge, GraphNode } from '../graph';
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
