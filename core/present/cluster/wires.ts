import type { NodeView } from '../../control/views';
import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import { type Box, bottomOf, centreOf, rightOf } from '../geometry/boxes';
import { Route, line } from '../geometry/curves';
import { type ClusterLayout, HEAD_HEIGHT, type Visitor, areApart } from './layout';

/** A way between two nodes, or between a client and its node. */
export interface Wire {
  /** A node's name or a client's key. */
  from: string;
  to: string;
  route: Route;
}

export const wireKey = (a: string, b: string): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

export const isUp = ({ state }: Pick<NodeView, 'state'>): boolean => state === 'running' || state === 'frozen';

const areConnected = (a: NodeView, b: NodeView): boolean => isUp(a) && isUp(b) && !areApart(a, b);

/** The further it goes, the higher it rises and the nearer to the middle of its nodes it ends, so few arcs cross. */
function arc(left: Box, right: Box, reach: number, headroom: number): Route {
  const inset = left.width * (0.2 + 0.2 * reach);
  const [start, end] = [rightOf(left) - inset, right.x + inset];
  const [y, rise, lean] = [left.y, headroom * (0.6 + 0.55 * reach), (end - start) * 0.15];
  const from = { x: start, y };
  return new Route(from, [[from, { x: start + lean, y: y - rise }, { x: end - lean, y: y - rise }, { x: end, y }]]);
}

function drop(from: Position, to: Position): Route {
  const y = (from.y + to.y) / 2;
  return new Route(from, [[from, { x: from.x, y }, { x: to.x, y }, to]]);
}

/** One for each two nodes that are connected. */
export function peerWires({ nodes: boxes, headroom }: ClusterLayout, nodes: readonly NodeView[]): Wire[] {
  const placed = [...boxes].flatMap(([name, box]) =>
    nodes.filter((node) => node.name === name).map((node) => ({ node, box })),
  );
  return placed.flatMap((a, index) =>
    placed.slice(index + 1).flatMap((b, skipped) => {
      if (!areConnected(a.node, b.node)) return [];
      const route = arc(a.box, b.box, skipped / Math.max(1, placed.length - 2), headroom);
      return { from: a.node.name, to: b.node.name, route };
    }),
  );
}

/** The way from a node's edge to its own queues. It is travelled, but not drawn. */
export const innerWires = ({ nodes }: ClusterLayout): Wire[] =>
  Array.from(nodes, ([name, box]) => {
    const from = { x: centreOf(box).x, y: box.y };
    return { from: name, to: name, route: new Route(from, [line(from, { ...from, y: box.y + HEAD_HEIGHT })]) };
  });

export const clientWires = (layout: ClusterLayout, clients: readonly Visitor[]): (Wire & { from: ItemKey })[] =>
  clients.flatMap(({ key, kind, node }) => {
    const [client, host] = [layout.clients.get(key), layout.nodes.get(node)];
    if (!client || !host) return [];
    const [fromY, toY] = kind === 'producer' ? [bottomOf(client), host.y] : [client.y, bottomOf(host)];
    return { from: key, to: node, route: drop({ x: centreOf(client).x, y: fromY }, { x: centreOf(host).x, y: toY }) };
  });
