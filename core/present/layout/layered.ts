import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api';
import type { ItemKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { SHAPES } from '../geometry/boxes';
import { bundlesOf, roomFor } from '../geometry/bundles';
import { isLarge } from '../geometry/trunks';
import type { Graph, GraphNode } from '../graph';
import { MAX_SMALL_ITEMS } from '../graph/detail';
import { SCREEN_ASPECT, layOutInBlocks } from './blocks';
import { onwardEdges } from './forest';

/** Runs elk: in a worker for the window, and in place anywhere else. */
export type Elk = (graph: ElkNode) => Promise<ElkNode>;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.aspectRatio': '1.5',
  // A queue's badges stand out above it, and on a cluster its nodes below.
  'elk.spacing.nodeNode': '30',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeEdge': '4',
  'elk.spacing.componentComponent': '40',
  // Edges are routed afterwards, so the gaps between columns come from their labels alone.
  'elk.layered.spacing.nodeNodeBetweenLayers': '0',
  'elk.layered.spacing.edgeNodeBetweenLayers': '0',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '0',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
  'elk.layered.thoroughness': '60',
};

const MAX_SPREAD = 2.6;

function elkNode({ placeKey, kind }: GraphNode): ElkNode {
  const { width, height, portY } = SHAPES[kind];
  const ports = [
    { id: `${placeKey} in`, x: 0, y: portY, layoutOptions: { 'elk.port.side': 'WEST' } },
    { id: `${placeKey} out`, x: width, y: portY, layoutOptions: { 'elk.port.side': 'EAST' } },
  ];
  return { id: placeKey, width, height, ports, layoutOptions: { 'elk.portConstraints': 'FIXED_POS' } };
}

function elkEdges(graph: Graph): ElkExtendedEdge[] {
  const port = (key: ItemKey, side: string): string[] => [`${graph.nodes.get(key)?.placeKey ?? key} ${side}`];
  return bundlesOf(onwardEdges(graph)).map((bundle, index) => ({
    id: `edge ${index}`,
    sources: port(bundle[0].from, 'out'),
    targets: port(bundle[0].to, 'in'),
    // Every edge has one, so that labels get columns of their own.
    labels: [{ text: ' ', ...roomFor(bundle), layoutOptions: { 'elk.edgeLabels.inline': 'true' } }],
  }));
}

/** A position for every node, in columns from the producers on the left to the consumers on the right. */
export async function layOut(graph: Graph, elk: Elk): Promise<Lab['positions']> {
  if (isLarge(graph.nodes.size, graph.edges)) return layOutInBlocks(graph);
  const {
    children = [],
    width = 1,
    height = 1,
  } = await elk({
    id: 'root',
    layoutOptions: OPTIONS,
    children: Array.from(graph.nodes.values(), elkNode),
    edges: elkEdges(graph),
  });
  // A tall picture is fitted by its height, so width costs nothing, and from afar its names need it.
  const spare = graph.nodes.size > MAX_SMALL_ITEMS ? (SCREEN_ASPECT * height) / width : 1;
  const spread = Math.min(MAX_SPREAD, Math.max(1, spare));
  return Object.fromEntries(
    children.map(({ id, x = 0, y = 0 }) => [id, { x: Math.round(x * spread), y: Math.round(y) }]),
  );
}
