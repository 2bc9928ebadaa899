import type { ItemKind } from '../../edits/add';
import { PREDECLARED_TYPES } from '../../edits/find';
import { type ItemKey, refOf } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import {
  type Box,
  type Boxes,
  SHAPES,
  bottomOf,
  boundsOf,
  centredOn,
  distance,
  encloses,
  grown,
  overlapArea,
  rightOf,
} from '../geometry/boxes';
import type { Graph } from '../graph';

// Where what the user adds or moves comes to rest.

export const GAP = 20;

/** A spot is looked for along the sides of this many of the nearest items. */
const MAX_NEIGHBOURS = 24;

/** The nearest position to `wanted` at which it is clear of all that is `taken`. */
export function freeSpot(wanted: Box, taken: readonly Box[]): Position {
  const byDistance = taken
    .map((box) => ({ box, away: distance(box, wanted) }))
    .sort((a, b) => a.away - b.away)
    .map(({ box }) => box);
  const near = byDistance.slice(0, MAX_NEIGHBOURS);
  const xs = new Set([wanted.x, ...near.flatMap((box) => [rightOf(box) + 2 * GAP, box.x - 2 * GAP - wanted.width])]);
  const ys = new Set([wanted.y, ...near.flatMap((box) => [bottomOf(box) + GAP, box.y - GAP - wanted.height])]);
  // Sideways counts double, because columns carry meaning and rows do not.
  const cost = ({ x, y }: Position): number => Math.hypot(2 * (x - wanted.x), y - wanted.y);
  const isFree = (spot: Position): boolean => {
    const room = grown({ ...wanted, ...spot }, GAP / 2);
    return byDistance.every((box) => overlapArea(room, box) === 0);
  };
  const spots = [...xs].flatMap((x) => Array.from(ys, (y) => ({ x, y }))).sort((a, b) => cost(a) - cost(b));
  return spots.find(isFree) ?? { x: wanted.x, y: bottomOf(boundsOf(taken)) + GAP };
}

/** How far across the view the first item of each kind goes. */
const COLUMNS: Record<ItemKind, number> = {
  producer: 0.12,
  exchange: 0.34,
  queue: 0.62,
  consumer: 0.88,
  shovel: 0.5,
  upstream: 0.12,
  note: 0.34,
};

/** Where an item that is added without the mouse would like to be: under the last of its kind, or in its own column. */
export function nextSpot(kind: ItemKind, { nodes }: Graph, boxes: Boxes, view: Box): Box {
  const last = [...boxes].findLast(([key, box]) => nodes.get(key)?.kind === kind && encloses(view, box))?.[1];
  if (last) return { ...last, y: bottomOf(last) + GAP };
  const { width, height, portY } = SHAPES[kind];
  return { x: view.x + view.width * COLUMNS[kind] - width / 2, y: view.y + view.height * 0.4 - portY, width, height };
}

const isPredeclared = (key: ItemKey): boolean =>
  refOf(key)?.kind === 'exchange' && PREDECLARED_TYPES.has(refOf(key)?.name ?? '');

/** Room for a group of items, around `at` or near where they are, and how far they must move to get there. */
export function groupSpot(group: Boxes, boxes: Boxes, at?: Position): { area: Box; offset: Position } {
  const bounds = boundsOf(group.values());
  const wanted = at ? centredOn(at, bounds) : { ...bounds };
  // There is only one default exchange, so a group that uses it keeps to its column.
  for (const [key, { x }] of group) {
    const shared = isPredeclared(key) ? boxes.get(key) : undefined;
    if (shared) wanted.x = bounds.x + shared.x - x;
  }
  const taken = Array.from(boxes.values(), (box) => grown(box, group.size > 1 ? GAP : 0));
  const { x, y } = freeSpot(wanted, taken);
  return { area: { ...bounds, x, y }, offset: { x: x - bounds.x, y: y - bounds.y } };
}

const LEVEL_REACH = 10;

/** An item that is let go nearly level with one that it is linked to is made level, so that their edge is straight. */
export function levelled({ edges }: Graph, boxes: Boxes, key: ItemKey, { x, y }: Position): Position {
  const portY = boxes.get(key)?.portY ?? 0;
  const level = edges
    .filter(({ from, to }) => (from === key) !== (to === key))
    .flatMap(({ from, to }) => boxes.get(from === key ? to : from) ?? [])
    .map((other) => other.y + other.portY - portY)
    .find((candidate) => Math.abs(candidate - y) <= LEVEL_REACH);
  return { x, y: level ?? y };
}
