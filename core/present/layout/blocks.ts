import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import { SHAPES, type Size } from '../geometry/boxes';
import { bundlesOf } from '../geometry/bundles';
import { ROW, TURN, branchOf, fansIn, hubOf, trunkGapsOf } from '../geometry/trunks';
import type { Graph, GraphNode } from '../graph';
import { type Tree, forestOf } from './forest';

// The layout of a large picture, in time that grows only as the graph does. An item and all that it feeds make a block, in which
// a wide fan is folded into columns. The blocks are folded in the same way, to the shape of a screen.

/** Width to height. */
export const SCREEN_ASPECT = 1.9;
/** An exchange's name reaches this far into the next row, where no item begins so soon. */
const OVERHANG = 12;
const COLUMN_GAP = 30;
/** A fan is folded only if it is taller than this. */
const MAX_UNFOLDED_HEIGHT = 13 * ROW;
/** Heights of a column that are tried, as shares of the one that would do if no room were wasted. */
const HEIGHT_SHARES = [0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5];

interface Block extends Size {
  node: GraphNode;
  /** The height of its own item's ports. That stands at its left side. */
  level: number;
  /** What its item needs to its left, for trunks and labels. */
  lead: number;
  parts: Part[];
}

type Part = Position & { block: Block };
type Packing = Size & { parts: Part[] };

interface Wiring {
  /** The room that edges take on either side of each item. */
  before: Map<ItemKey, number>;
  after: Map<ItemKey, number>;
  /** The items that a fan is on. Its line starts level with them. */
  hubs: Set<ItemKey>;
}

function wiringOf({ edges }: Graph): Wiring {
  const gaps = trunkGapsOf(edges);
  const fans = bundlesOf(edges, hubOf).filter((fan) => bundlesOf(fan).length > 1);
  const wiring: Wiring = { before: new Map(), after: new Map(), hubs: new Set(fans.map(([edge]) => hubOf(edge))) };
  for (const edge of edges) {
    const [side, key] = fansIn(edge) ? [wiring.after, edge.from] : [wiring.before, edge.to];
    side.set(key, Math.max(side.get(key) ?? 0, fansIn(edge) ? branchOf(edge) : (gaps.get(edge.from) ?? 0)));
  }
  return wiring;
}

const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function inColumns(blocks: readonly Block[], maxHeight: number, gap: number): Packing {
  const columns: Part[][] = [];
  let y = 0;
  for (const block of blocks) {
    if (columns.length === 0 || y + block.height > maxHeight) {
      columns.push([]);
      y = 0;
    }
    columns.at(-1)?.push({ block, x: 0, y });
    y += block.height + gap;
  }
  let width = 0;
  for (const column of columns) {
    const x = width + COLUMN_GAP + greatest(column.map(({ block }) => block.lead));
    for (const part of column) part.x = x;
    width = x + greatest(column.map(({ block }) => block.width));
  }
  const parts = columns.flat();
  return { parts, width, height: greatest(parts.map((part) => part.y + part.block.height)) };
}

/** In the columns that can be shown largest on a screen. Wide blocks come first, so that little room is wasted. */
function folded(blocks: readonly Block[], gap: number): Packing {
  const sorted = blocks.toSorted((a, b) => b.width - a.width);
  const area = blocks.reduce((sum, { lead, width, height }) => sum + (lead + width + COLUMN_GAP) * (height + gap), 0);
  const tallest = greatest(blocks.map(({ height }) => height));
  const span = ({ width, height }: Size): number => Math.max(width / SCREEN_ASPECT, height);
  return HEIGHT_SHARES.map((share) =>
    inColumns(sorted, Math.max(tallest, share * Math.sqrt(area / SCREEN_ASPECT)), gap),
  ).reduce((best, packing) => (span(packing) < span(best) ? packing : best));
}

function blockOf({ node, branches }: Tree, wiring: Wiring): Block {
  const { width, height, portY } = SHAPES[node.kind];
  const blocks = branches.map((branch) => blockOf(branch, wiring));
  const column = inColumns(blocks, Infinity, 0);
  const isFolded = column.height > MAX_UNFOLDED_HEIGHT && blocks.length > 1;
  const fan = isFolded ? folded(blocks, 0) : column;
  // Folded columns hang beneath the line that feeds them. A single one has its feeder beside its middle.
  const drop = isFolded ? ROW : 0;
  const betweenRows = isFolded ? ROW : Math.max(1, Math.floor(fan.height / ROW / 2)) * ROW;
  const level = blocks.length > 1 || wiring.hubs.has(node.key) ? betweenRows : (blocks[0]?.level ?? ROW / 2);
  const left = width + (wiring.after.get(node.key) ?? 0);
  return {
    node,
    level,
    lead: wiring.before.get(node.key) ?? TURN,
    width: left + fan.width,
    height: Math.max(Math.ceil((level + height - portY - OVERHANG) / ROW) * ROW, drop + fan.height),
    parts: fan.parts.map(({ block, x, y }) => ({ block, x: left + x, y: drop + y })),
  };
}

export function layOutInBlocks(graph: Graph): Lab['positions'] {
  const wiring = wiringOf(graph);
  const blocks = forestOf(graph).map((tree) => blockOf(tree, wiring));
  const positions: Lab['positions'] = {};
  const place = (parts: readonly Part[], origin: Position): void => {
    for (const { block, ...offset } of parts) {
      const [x, y] = [origin.x + offset.x, origin.y + offset.y];
      positions[block.node.placeKey] = { x, y: y + block.level - SHAPES[block.node.kind].portY };
      place(block.parts, { x, y });
    }
  };
  const { parts } = folded(blocks, blocks.some((block) => block.parts.length > 0) ? ROW : 0);
  place(parts, { x: -(parts[0]?.x ?? 0), y: 0 });
  return positions;
}
