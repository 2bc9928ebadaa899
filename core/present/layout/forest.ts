import type { ItemKey } from '../../lab/keys';
import { bundlesOf, isSidePath } from '../geometry/bundles';
import { fansIn } from '../geometry/trunks';
import type { Graph, GraphEdge, GraphNode } from '../graph';

export interface Tree {
  node: GraphNode;
  branches: Tree[];
  /** Its items, its own included. */
  size: number;
}

/** What is gathered from more items than this, such as a shared dead-letter exchange, belongs with none of them. */
const MAX_GATHERED = 3;
/** A longer chain is cut, or it would make the picture as wide as itself. */
const MAX_DEPTH = 8;
/** A larger branch that has siblings stands alone, as blocks within blocks waste much room. */
const MAX_BRANCH_SIZE = 12;

/** Replies lead back to where the picture starts, so they have no say in its columns. */
export const onwardEdges = ({ nodes, edges }: Graph): GraphEdge[] =>
  edges.filter(({ kind, to }) => kind !== 'reply' && nodes.get(to)?.kind !== 'producer');

/** Of all that feed an item, it belongs with the one that feeds the fewest others, and by a main path if it has one. */
function parentsIn(graph: Graph): Map<ItemKey, ItemKey> {
  const links = bundlesOf(onwardEdges(graph)).map(([edge]) => edge);
  const fans = new Map(bundlesOf(links, ({ from }) => from).map((fan) => [fan[0].from, fan.length]));
  const fanOf = ({ from }: GraphEdge): number => fans.get(from) ?? 0;
  const parents = new Map<ItemKey, ItemKey>();
  for (const feeds of bundlesOf(links, ({ to }) => to)) {
    const [best] = feeds
      .filter((edge) => feeds.length <= MAX_GATHERED || !(fansIn(edge) || isSidePath(edge)))
      .sort((a, b) => Number(isSidePath(a)) - Number(isSidePath(b)) || fanOf(a) - fanOf(b));
    if (best) parents.set(best.to, best.from);
  }
  return parents;
}

/** Every item once, each beneath one of those that feed it. */
export function forestOf(graph: Graph): Tree[] {
  const parents = parentsIn(graph);
  const children = new Map<ItemKey | undefined, GraphNode[]>();
  for (const node of graph.nodes.values()) {
    const parent = parents.get(node.key);
    if (!children.get(parent)?.push(node)) children.set(parent, [node]);
  }
  const planted = new Set<GraphNode>();
  const roots = children.get(undefined) ?? [];
  const forest: Tree[] = [];
  const grow = (node: GraphNode, depth: number): Tree => {
    planted.add(node);
    const next = children.get(node.key)?.filter((child) => !planted.has(child)) ?? [];
    const tree: Tree = { node, branches: [], size: 1 };
    for (const child of next) {
      const branch = depth < MAX_DEPTH ? grow(child, depth + 1) : undefined;
      if (!branch) roots.push(child);
      else if (branch.size > MAX_BRANCH_SIZE && next.length > 1) forest.push(branch);
      else {
        tree.branches.push(branch);
        tree.size += branch.size;
      }
    }
    return tree;
  };
  // A circle has no root, so it starts at the first of its exchanges.
  const rest = [...graph.nodes.values()].sort((a, b) => Number(children.has(b.key)) - Number(children.has(a.key)));
  for (const nodes of [roots, rest]) for (const node of nodes) if (!planted.has(node)) forest.push(grow(node, 1));
  return forest;
}
