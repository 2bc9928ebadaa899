import type { NodeView } from '../../control/views';
import type { ItemKey } from '../../lab/keys';
import { type Box, type Size, bottomOf, centreOf, rightOf } from '../geometry/boxes';

// The cluster is a table: a column for each node and a row for each queue, with producers above and consumers below.
// It is laid out for the room that there is and never zoomed, so its text keeps its size.

type Member = Pick<NodeView, 'name' | 'broker' | 'side' | 'estrangedFrom'>;

export interface Visitor {
  key: ItemKey;
  kind: 'producer' | 'consumer';
  node: string;
}

export interface Cast {
  nodes: readonly Member[];
  queueCount: number;
  clients: readonly Visitor[];
}

/** How much a replica shows. A `line` leaves the queue's name to the margin. */
type Density = 'full' | 'brief' | 'line';

export interface ClusterLayout extends Size {
  density: Density;
  rowHeight: number;
  nodes: ReadonlyMap<string, Box>;
  /** The band across all nodes in which the rows scroll. */
  rows: Box;
  /** The width of the margin that holds the queues' names. */
  margin: number;
  /** The room for wires above the nodes. */
  headroom: number;
  /** One between each two sides of a partition. */
  gaps: Box[];
  /** Beside a lone node: where a second one would be. */
  vacancy: Box | undefined;
  clients: ReadonlyMap<ItemKey, Box>;
  /** Clients for which there is no room. */
  unshownCount: number;
}

export const HEAD_HEIGHT = 46;
const FOOT_HEIGHT = 40;
const ROW_HEIGHTS: Record<Density, number> = { full: 88, brief: 60, line: 21 };
const COLUMN = { min: 76, max: 300, forCards: 176 };
const CLIENT = { height: 42, slim: 28, max: 176, named: 96, min: 28, gap: 6 };
/** With more queues, clients give up their second line. */
const MAX_QUEUES_WITH_TALL_CLIENTS = 8;
const PADDING = 14;
/** The view's switch and buttons are above this. */
const TOP = 50;
const CUT_WIDTH = 44;
const MIN_ROWS_HEIGHT = 64;
/** The room for wires above and below the nodes. */
const ABOVE = { min: 46, max: 96 };
const BELOW = { min: 22, max: 60 };
/** In a room lower than this, as above the console, clients are slim and wires short, so that consumers stay in sight. */
const LOW = { height: 374, above: 30, below: 16 };

const clamp = (value: number, { min, max }: { min: number; max: number }): number =>
  Math.min(max, Math.max(min, value));

/** After a split brain, the network is whole and yet they do not talk. */
export const areApart = (a: Member, b: Member): boolean =>
  a.broker !== b.broker || a.side !== b.side || a.estrangedFrom.includes(b.name);

/** Those that can talk to each other stand together, so that a partition is one gap. */
function inOrder(nodes: readonly Member[]): Member[] {
  const named = nodes.toSorted((a, b) => a.broker.localeCompare(b.broker) || a.name.localeCompare(b.name));
  const campOf = (node: Member): number => named.findIndex((other) => !areApart(node, other));
  return named.toSorted((a, b) => campOf(a) - campOf(b));
}

interface Column extends Member {
  x: number;
}

function columnsOf(
  nodes: readonly Member[],
  room: number,
  margin: number,
): { columns: Column[]; width: number; spacing: number } {
  const count = Math.max(2, nodes.length);
  const spacing = Math.floor(clamp((room - margin) / count ** 2 / 3, { min: 6, max: 36 }));
  const gapBefore = (index: number): number => {
    const [before, node] = [nodes[index - 1], nodes[index]];
    return before && node && areApart(before, node) ? CUT_WIDTH : index > 0 ? spacing : 0;
  };
  const gaps = Array.from({ length: count }, (_, index) => gapBefore(index)).reduce((sum, gap) => sum + gap);
  const width = Math.floor(clamp((room - 2 * PADDING - margin - gaps) / count, COLUMN));
  let x = margin + Math.max(PADDING, Math.floor((room - margin - gaps - count * width) / 2)) - width;
  return { width, spacing, columns: nodes.map((node, index) => ({ ...node, x: (x += width + gapBefore(index)) })) };
}

/** Puts each client as near to its node as the others allow. Where names do not fit, it is only an icon. */
function lineUp(
  clients: readonly Visitor[],
  nodes: ReadonlyMap<string, Box>,
  room: number,
  { y, height: tallest }: Pick<Box, 'y' | 'height'>,
): [ItemKey, Box][] {
  const span = room - 2 * PADDING + CLIENT.gap;
  const fitting = Math.min(CLIENT.max, Math.floor(span / clients.length) - CLIENT.gap);
  const width = fitting >= CLIENT.named ? fitting : CLIENT.min;
  const pitch = width + CLIENT.gap;
  const height = width === CLIENT.min ? CLIENT.min : tallest;
  const shown = clients.slice(0, Math.floor(span / pitch));
  const wanted = [...nodes].flatMap(([name, box]) =>
    shown
      .filter(({ node }) => node === name)
      .map(({ key }, index, { length }) => ({
        key,
        x: centreOf(box).x + (index - length / 2) * pitch + CLIENT.gap / 2,
      })),
  );
  let free = PADDING;
  return wanted.map(({ key, x: wish }, index) => {
    const x = Math.round(Math.min(Math.max(wish, free), PADDING + span - (wanted.length - index) * pitch));
    free = x + pitch;
    return [key, { x, y: y + (tallest - height) / 2, width, height }];
  });
}

export function layOutCluster({ nodes: members, queueCount, clients }: Cast, room: Size): ClusterLayout {
  const ordered = inOrder(members);
  const producers = clients.filter(({ kind }) => kind === 'producer');
  const consumers = clients.filter(({ kind }) => kind === 'consumer');
  const isLow = room.height < LOW.height;
  const least = isLow ? LOW : { above: ABOVE.min, below: BELOW.min };
  const clientHeight = isLow || queueCount > MAX_QUEUES_WITH_TALL_CLIENTS ? CLIENT.slim : CLIENT.height;
  const over = producers.length > 0 ? clientHeight : 0;
  const under = consumers.length > 0 ? clientHeight : 0;
  const fixed = TOP + over + least.above + HEAD_HEIGHT + FOOT_HEIGHT + least.below + under + PADDING;
  const rowRoom = Math.max(MIN_ROWS_HEIGHT, room.height - fixed);

  const fitsCards = columnsOf(ordered, room.width, 0).width >= COLUMN.forCards;
  const fits = (density: Density): boolean => fitsCards && queueCount * ROW_HEIGHTS[density] <= rowRoom;
  const density = (['full', 'brief'] as const).find(fits) ?? 'line';
  const rowHeight = ROW_HEIGHTS[density];
  const margin = density === 'line' && queueCount > 0 ? Math.round(clamp(room.width / 8, { min: 88, max: 170 })) : 0;
  const { columns, width: columnWidth, spacing } = columnsOf(ordered, room.width, margin);

  const rowsHeight = Math.min(rowRoom, Math.max(MIN_ROWS_HEIGHT, queueCount * rowHeight));
  const spare = rowRoom - rowsHeight;
  const above = Math.round(Math.min(least.above + spare * 0.6, ABOVE.max));
  const below = Math.round(Math.min(least.below + spare * 0.4, BELOW.max));
  const top = TOP + Math.max(0, Math.floor((spare - (above - least.above) - (below - least.below)) * 0.4));
  const frame = { y: top + over + above, width: columnWidth, height: HEAD_HEIGHT + rowsHeight + FOOT_HEIGHT };

  const nodes = new Map(columns.map(({ name, x }) => [name, { x, ...frame }]));
  const [left, right] = [(columns[0]?.x ?? 0) - margin, (columns.at(-1)?.x ?? 0) + columnWidth];
  const vacancy = columns.length === 1 ? { ...frame, x: right + spacing } : undefined;
  const width = Math.max(room.width, (vacancy ? rightOf(vacancy) : right) + PADDING);
  const placed = new Map([
    ...lineUp(producers, nodes, width, { y: top, height: over }),
    ...lineUp(consumers, nodes, width, { y: frame.y + frame.height + below, height: under }),
  ]);
  const rows = { x: left, y: frame.y + HEAD_HEIGHT, width: right - left, height: rowsHeight };
  return {
    width,
    height: Math.max(room.height, bottomOf(rows) + FOOT_HEIGHT + below + under + PADDING),
    density,
    rowHeight,
    nodes,
    rows,
    margin,
    headroom: above,
    gaps: columns
      .filter((column, index) => {
        const before = columns[index - 1];
        return before?.broker === column.broker && areApart(before, column);
      })
      .map(({ x }) => ({ ...frame, x: x - CUT_WIDTH, width: CUT_WIDTH })),
    vacancy,
    clients: placed,
    unshownCount: clients.length - placed.size,
  };
}

/** The rows to draw: those in sight, and one more at each end for the Tab key to reach. */
export function rowsInSight({ rows, rowHeight }: ClusterLayout, scrollTop: number): [first: number, end: number] {
  return [Math.max(0, Math.floor(scrollTop / rowHeight) - 1), Math.ceil((scrollTop + rows.height) / rowHeight) + 1];
}

/** Where a node's replica is within its row. */
export function replicaBox({ nodes, rows, rowHeight, density }: ClusterLayout, node: string): Box {
  const { x = 0, width = 0 } = nodes.get(node) ?? {};
  const [inset, space] = density === 'line' ? [4, 1] : [10, 3];
  return { x: x - rows.x + inset, y: space, width: width - 2 * inset, height: rowHeight - 2 * space };
}
