import type { ItemKey } from '../../lab/keys';
import { bundlesOf } from '../geometry/bundles';
import type { Translate } from '../language';
import { formatCount } from '../units';
import { nameOf } from './faces';
import type { Graph } from './types';

/** Which part of a graph is looked at. It is the window's alone, and no part of the lab. */
export interface Lens {
  /** The `placeKey`s of the items in focus, as those outlast the names that a server gives. */
  focus: readonly ItemKey[];
  /** Words, of which a name must have one. Those that begin with `-` hide the names that have them. */
  filter: string;
}

export const NO_LENS: Lens = { focus: [], filter: '' };

/** Some of the items, with the edges among them. */
export function partOf({ nodes, edges }: Graph, isKept: (key: ItemKey) => boolean): Graph {
  const kept = new Map([...nodes].filter(([key]) => isKept(key)));
  return { nodes: kept, edges: edges.filter(({ from, to }) => kept.has(from) && kept.has(to)) };
}

function reached({ edges }: Graph, keys: readonly ItemKey[], near: 'from' | 'to', far: 'from' | 'to'): Set<ItemKey> {
  const ways = new Map(bundlesOf(edges, (edge) => edge[near]).map((fan) => [fan[0][near], fan]));
  const found = new Set(keys);
  for (const key of found) for (const edge of ways.get(key) ?? []) found.add(edge[far]);
  return found;
}

/** These items, all that can feed them, and all that they can feed, however many steps away. */
function focusedOn(graph: Graph, keys: readonly ItemKey[]): Graph {
  const [feeding, fed] = [reached(graph, keys, 'to', 'from'), reached(graph, keys, 'from', 'to')];
  return partOf(graph, (key) => feeding.has(key) || fed.has(key));
}

/** A Chinese keyboard types full-width letters and commas, and `。` for the dot. */
const folded = (text: string): string => text.normalize('NFKC').replaceAll('。', '.').toLowerCase();

const wordsOf = (filter: string): string[] =>
  folded(filter)
    .split(/[\s,、]+/)
    .filter((word) => word !== '' && word !== '-');

/** A `*` in the word stands for anything. */
function has(name: string, word: string): boolean {
  let from = 0;
  return word.split('*').every((piece) => {
    const at = name.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

function filteredBy(t: Translate, graph: Graph, filter: string): Graph {
  const words = wordsOf(filter);
  const wanted = words.filter((word) => !word.startsWith('-'));
  const unwanted = words.filter((word) => word.startsWith('-')).map((word) => word.slice(1));
  return partOf(graph, (key) => {
    const node = graph.nodes.get(key);
    const name = node ? folded(nameOf(t, node)) : '';
    const isIn = (word: string): boolean => has(name, word);
    return (wanted.length === 0 || wanted.some(isIn)) && !unwanted.some(isIn);
  });
}

/** The items in focus that the graph still has. */
export const subjectsOf = ({ nodes }: Graph, { focus }: Lens): ItemKey[] => {
  const wanted = new Set(focus);
  return [...nodes.values()].filter(({ placeKey }) => wanted.has(placeKey)).map(({ key }) => key);
};

export const narrows = ({ focus, filter }: Lens): boolean => focus.length > 0 || wordsOf(filter).length > 0;

/** What is seen through a lens. The filter comes second, so a path is followed through the items that it hides. */
export function seenThrough(t: Translate, graph: Graph, lens: Lens): Graph {
  const focused = lens.focus.length > 0 ? focusedOn(graph, subjectsOf(graph, lens)) : graph;
  return filteredBy(t, focused, lens.filter);
}

export const wordHidden = (t: Translate, { nodes: all }: Graph, { nodes: shown }: Graph): string =>
  t('canvas.lens.hidden', { hidden: formatCount(all.size - shown.size), total: formatCount(all.size) });
