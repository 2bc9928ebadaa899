import type { ItemKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import type { Graph, GraphNode } from '../graph';

export interface Size {
  width: number;
  height: number;
}

export type Box = Position & Size;

/** An item's size, and where its edges meet it: `portY` from its top, and `portInset` in from either side. */
export type Shape = Size & { portY: number; portInset: number };

export const SHAPES: Record<GraphNode['kind'], Shape> = {
  producer: { width: 160, height: 52, portY: 26, portInset: 0 },
  // The hexagon is narrower than the name beneath it.
  exchange: { width: 120, height: 92, portY: 28, portInset: 28 },
  queue: { width: 200, height: 76, portY: 38, portInset: 0 },
  consumer: { width: 168, height: 60, portY: 30, portInset: 0 },
  shovel: { width: 204, height: 52, portY: 26, portInset: 0 },
  upstream: { width: 204, height: 52, portY: 26, portInset: 0 },
  real: { width: 200, height: 64, portY: 32, portInset: 0 },
  note: { width: 200, height: 112, portY: 0, portInset: 0 },
};

export type ItemBox = Position & Shape;
export type Boxes = ReadonlyMap<ItemKey, ItemBox>;

/** The boxes of the nodes that have a position. */
export function boxesOf({ nodes }: Graph, positions: Lab['positions']): Map<ItemKey, ItemBox> {
  const boxes = new Map<ItemKey, ItemBox>();
  for (const { key, placeKey, kind } of nodes.values()) {
    const position = positions[placeKey];
    if (position) boxes.set(key, { x: position.x, y: position.y, ...SHAPES[kind] });
  }
  return boxes;
}

/** The part of an item that lies between its ports. */
export const bodyOf = ({ x, y, width, height, portInset }: ItemBox): Box => ({
  x: x + portInset,
  y,
  width: width - 2 * portInset,
  height,
});

export const rightOf = ({ x, width }: Box): number => x + width;
export const bottomOf = ({ y, height }: Box): number => y + height;
export const centreOf = ({ x, y, width, height }: Box): Position => ({ x: x + width / 2, y: y + height / 2 });
export const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);

export const centredOn = ({ x, y }: Position, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const contains = (box: Box, { x, y }: Position): boolean =>
  x >= box.x && x <= rightOf(box) && y >= box.y && y <= bottomOf(box);

export const encloses = (outer: Box, inner: Box): boolean =>
  contains(outer, inner) && contains(outer, { x: rightOf(inner), y: bottomOf(inner) });

/** True of a line too, which has no area. */
export const touches = (a: Box, b: Box): boolean =>
  a.x <= rightOf(b) && b.x <= rightOf(a) && a.y <= bottomOf(b) && b.y <= bottomOf(a);

export const overlapArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y));

/** The smallest box around these. With none, it is empty and at the origin. */
export function boundsOf(boxes: Iterable<Box>): Box {
  const [first = { x: 0, y: 0, width: 0, height: 0 }, ...rest] = boxes;
  return rest.reduce(
    (bounds, box) => {
      const [x, y] = [Math.min(bounds.x, box.x), Math.min(bounds.y, box.y)];
      const width = Math.max(rightOf(bounds), rightOf(box)) - x;
      return { x, y, width, height: Math.max(bottomOf(bounds), bottomOf(box)) - y };
    },
    grown(first, 0),
  );
}

export function boundsOfPoints(points: readonly Position[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** How many Latin letters wide a text is. Chinese characters and emoji count for two. */
export const columnsOf = (text: string): number => text.replace(/[\u2e80-\u{10ffff}]/gu, 'xx').length;
