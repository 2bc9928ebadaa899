import type { Position } from '../../lab/lab';
import type { GraphEdge } from '../graph';
import { type ItemBox, type Size, columnsOf, rightOf } from './boxes';

/** The edges between the same two items. They share one route, and their labels stand one above the other. */
export type Bundle = readonly [GraphEdge, ...GraphEdge[]];

/** A longer label is cut short. */
export const MAX_LABEL_COLUMNS = 28;
export const LABEL_HEIGHT = 24;
/** Between a label and the item that it is next to. */
export const LABEL_MARGIN = 14;

const COLUMN_WIDTH = 8;
const PADDING = 18;
/** Room for "dead letters" or "unroutable" in any language. */
const CAPTION_COLUMNS = 9;
const BEND_WIDTH = 44;
const MIN_EDGE_WIDTH = 76;
/** Dead letters leave a queue this far beneath its deliveries. */
const DEAD_LETTER_DROP = 24;

export const isSidePath = ({ kind }: GraphEdge): boolean => kind === 'dead-letter' || kind === 'alternate';

export const isLabelled = (edge: GraphEdge): boolean => edge.label !== undefined || isSidePath(edge);

export const isDeadLetters = (edges: readonly GraphEdge[]): boolean => edges[0]?.kind === 'dead-letter';

export const exitOf = (box: ItemBox, bundle: readonly GraphEdge[]): Position => ({
  x: rightOf(box) - box.portInset,
  y: box.y + box.portY + (isDeadLetters(bundle) ? DEAD_LETTER_DROP : 0),
});

export const entryOf = (box: ItemBox): Position => ({ x: box.x + box.portInset, y: box.y + box.portY });

const endsOf = ({ from, to }: GraphEdge): string => `${from} ${to}`;

export function bundlesOf(edges: readonly GraphEdge[], sharedBy = endsOf): Bundle[] {
  const bundles = new Map<string, [GraphEdge, ...GraphEdge[]]>();
  for (const edge of edges) {
    const shared = sharedBy(edge);
    if (!bundles.get(shared)?.push(edge)) bundles.set(shared, [edge]);
  }
  return [...bundles.values()];
}

export function labelsSize(edges: readonly GraphEdge[]): Size {
  const widths = edges
    .filter(isLabelled)
    .map(({ label }) => (label === undefined ? CAPTION_COLUMNS : Math.min(columnsOf(label || '""'), MAX_LABEL_COLUMNS)))
    .map((columns) => columns * COLUMN_WIDTH + PADDING);
  return { width: widths.reduce((a, b) => Math.max(a, b), 0), height: widths.length * LABEL_HEIGHT };
}

/** The gap that a bundle needs between its two items. */
export function roomFor(bundle: Bundle): Size {
  const { width, height } = labelsSize(bundle);
  return { width: Math.max(MIN_EDGE_WIDTH, width + BEND_WIDTH), height };
}
