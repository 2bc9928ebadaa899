import type { Translate } from '../language';
import { nameOf, titleOf } from './faces';
import type { Graph, GraphNode } from './types';

/** The nodes that have every word in their kind, their name or a key that is bound to them. An exact name comes first. */
export function findNodes(t: Translate, { nodes, edges }: Graph, search: string): GraphNode[] {
  const wanted = search.trim().toLowerCase();
  const texts = new Map(
    [...nodes].map(([key, node]) => [key, [titleOf(t, node), node.kind === 'note' ? node.text : '']]),
  );
  for (const { to, label = '' } of edges) texts.get(to)?.push(label);
  const matches = (text = ''): boolean => wanted.split(/\s+/).every((word) => text.toLowerCase().includes(word));
  const rankOf = (node: GraphNode): number => {
    if (nameOf(t, node).toLowerCase() === wanted) return 0;
    return matches(titleOf(t, node)) ? 1 : 2;
  };
  return [...nodes.values()]
    .filter(({ key }) => matches(texts.get(key)?.join(' ')))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
