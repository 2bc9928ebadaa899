import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import { SHAPES, type Size } from '../geometry/boxes';
import { TURN, branchOf, fansIn, trunkGapsOf } from '../geometry/trunks';
import type { Graph, GraphNode } from '../graph';
import { type Tree, forestOf } from './forest';

// The layout of a large picture, in time that grows only as the graph does. An item and all that it feeds make a block, in which
// a wide fan is folded into columns. The blocks are folded in the same way, to the shape of a screen.

/** Width to height. */
export const SCREEN_ASPECT = 1.9;
const ROW_GAP = 30;
const BLOCK_GAP = 90;
/** A fan is folded only if it is taller than this. */
const MAX_UNFOLDED_HEIGHT = 1400;
/** Heights of a column that are tried, as shares of the one that would do if no room were wasted. */
const HEIGHT_SHARES = [0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5];

interface Block extends Size {
  node: GraphNode;
  /** Where its own item is, at its left side. */
  top: number;
  /** What its item needs to its left, for trunks and labels. */
  lead: number;
  parts: Part[];
}

type Part = Position & { block: Block };
type Packing = Size & { parts: Part[] };

/** The room that edges take on either side of each item. */
type Margins = Record<'before' | 'after', Map<ItemKey, number>>;

function marginsIn({ edges }: Graph): Margins {
  const gaps = trunkGapsOf(edges);
  const margins: Margins = { before: new Map(), after: new Map() };
  for (const edge of edges) {
    const [side, key] = fansIn(edge) ? [margins.after, edge.from] : [margins.before, edge.to];
    side.set(key, Math.max(side.get(key) ?? 0, fansIn(edge) ? branchOf(edge) : (gaps.get(edge.from) ?? 0)));
  }
  return margins;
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
    const x = width + gap + greatest(column.map(({ block }) => block.lead));
    for (const part of column) part.x = x;
    width = x + greatest(column.map(({ block }) => block.width));
  }
  const parts = columns.flat();
  return { parts, width, height: greatest(parts.map((part) => part.y + part.block.height)) };
}

/** In the columns that can be shown largest on a screen. Wide blocks come first, so that little room is wasted. */
function folded(blocks: readonly Block[], gap: number): Packing {
  const sorted = blocks.toSorted((a, b) => b.width - a.width);
  const area = blocks.reduce((sum, { lead, width, height }) => sum + (lead + width + gap) * (height + gap), 0);
  const tallest = greatest(blocks.map(({ height }) => height));
  const span = ({ width, height }: Size): number => Math.max(width / SCREEN_ASPECT, height);
  return HEIGHT_SHARES.map((share) =>
    inColumns(sorted, Math.max(tallest, share * Math.sqrt(area / SCREEN_ASPECT)), gap),
  ).reduce((best, packing) => (span(packing) < span(best) ? packing : best));
}

const portOf = ({ y, block }: Part): number => y + block.top + SHAPES[block.node.kind].portY;

function blockOf({ node, branches }: Tree, margins: Margins): Block {
  const { width, height, portY } = SHAPES[node.kind];
  const blocks = branches.map((branch) => blockOf(branch, margins));
  const column = inColumns(blocks, Infinity, ROW_GAP);
  const fan = column.height > MAX_UNFOLDED_HEIGHT ? folded(blocks, ROW_GAP) : column;
  const [first, last] = [fan.parts[0], fan.parts.at(-1)];
  // Folded columns hang beneath the line that feeds them. A single one has its feeder beside its middle.
  const level = first && last && first.x === last.x ? Math.round((portOf(first) + portOf(last)) / 2) : -2 * ROW_GAP;
  const drop = Math.max(0, portY - level);
  const top = level + drop - portY;
  const left = width + (margins.after.get(node.key) ?? 0);
  return {
    node,
    top,
    lead: margins.before.get(node.key) ?? TURN,
    width: left + fan.width,
    height: Math.max(top + height, first ? drop + fan.height : 0),
    parts: fan.parts.map(({ block, x, y }) => ({ block, x: left + x, y: drop + y })),
  };
}

export function layOutInBlocks(graph: Graph): Lab['positions'] {
  const margins = marginsIn(graph);
  const blocks = forestOf(graph).map((tree) => blockOf(tree, margins));
  const positions: Lab['positions'] = {};
  const place = (parts: readonly Part[], origin: Position): void => {
    for (const { block, ...offset } of parts) {
      const [x, y] = [origin.x + offset.x, origin.y + offset.y];
      positions[block.node.placeKey] = { x, y: y + block.top };
      place(block.parts, { x, y });
    }
  };
  const { parts } = folded(blocks, blocks.some((block) => block.parts.length > 0) ? BLOCK_GAP : ROW_GAP);
  place(parts, { x: -(parts[0]?.x ?? 0), y: 0 });
  return positions;
}
