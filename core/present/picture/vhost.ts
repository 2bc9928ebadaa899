import type { Lab } from '../../lab/lab';
import { type Box, type Boxes, type Size, boundsOf, boxesOf, centredOn, grown } from '../geometry/boxes';
import { labelsSize } from '../geometry/bundles';
import { labelPlaces } from '../geometry/labels';
import { routesOf } from '../geometry/routes';
import type { Graph, GraphEdge } from '../graph';
import type { Elk } from '../layout/layered';
import { placeRest } from '../layout/placing';
import { drawItem } from './items';
import { drawLabel, drawLink } from './links';
import type { Pen } from './pen';
import { element, escaped, moved, visible } from './svg';

/** An exchange's name may be wider and longer than its box. */
const OVERHANG = 14;

/** Markup that starts at the origin, and the room that it takes. */
export type Drawing = Size & { markup: string };

interface DrawnEdges {
  links: string;
  labels: string;
  bounds: Box;
}

function drawEdges(pen: Pen, edges: readonly GraphEdge[], boxes: Boxes): DrawnEdges {
  const routes = routesOf(edges, boxes);
  const places = labelPlaces(edges, routes, boxes);
  const [links, labels, extents]: [string[], string[], Box[]] = [[], [], []];
  for (const edge of edges) {
    const [route, place] = [routes.get(edge.from)?.get(edge.to), places.get(edge.key)];
    if (route) {
      links.push(drawLink(pen, edge, route));
      extents.push(route.bounds);
    }
    if (place) {
      labels.push(drawLabel(pen, edge, place));
      extents.push(centredOn(place, labelsSize([edge])));
    }
  }
  return { links: links.join('\n'), labels: labels.join('\n'), bounds: boundsOf(extents) };
}

export async function drawVhost(pen: Pen, graph: Graph, positions: Lab['positions'], elk: Elk): Promise<Drawing> {
  const { nodes, edges } = graph;
  const boxes = boxesOf(graph, { ...positions, ...(await placeRest(graph, positions, elk)) });
  const items = [...nodes.values()].flatMap((node) => {
    const box = boxes.get(node.key);
    const title = element('title', {}, escaped(visible(node.kind === 'note' ? node.text : node.name)));
    return box ? element('g', {}, title, ...drawItem(pen, node, box)) : [];
  });
  const { links, labels, bounds } = drawEdges(pen, edges, boxes);
  const { x, y, width, height } = grown(boundsOf([...boxes.values(), ...(links ? [bounds] : [])]), OVERHANG);
  return { width, height, markup: moved(-x, -y, [links, ...items, labels].filter(Boolean)) };
}
