import type { ItemKey } from '../../lab/keys';
import type { GraphNode } from '../graph';
import { type Box, type ItemBox, bottomOf, centreOf, overlapArea, rightOf } from './boxes';

// From afar, names keep their size as those on a map do, and one that has no room is left out. All here is in pixels.

export const NAME_PX = 11;
const LINE_PX = 13;
export const PLATE_PADDING_PX = 4;
/** Between a name and its neighbours in a row, so that the edges there can be seen. */
const GAP_PX = 9;
const MIN_LETTERS = 7;
/** What an exchange's hexagon takes of its height, and the least. */
const HEXAGON_SHARE = 0.61;
const MIN_DROP_PX = 5;
/** From this zoom on, a row of items is high enough for a line of text. */
const ROOMY_ZOOM = 0.125;
const CELL_PX = 48;

export interface Named {
  node: GraphNode;
  name: string;
  /** In the scene. */
  box: ItemBox;
  /** How far it may grow to the left, over its own branch of a trunk. Grown to the right, it would cover the next trunk. */
  lead: number;
  /** Its name may hide other items, though no other name. */
  isLandmark: boolean;
}

export type Plate = Box & { text: string };

/** Boxes by the squares that they touch, so that only neighbours are compared. */
class Occupied {
  readonly #cells = new Map<number, Box[]>();

  add(box: Box): void {
    for (const cell of cellsOf(box)) if (!this.#cells.get(cell)?.push(box)) this.#cells.set(cell, [box]);
  }

  isClear(box: Box, own?: Box): boolean {
    const room = { x: box.x - GAP_PX, y: box.y, width: box.width + 2 * GAP_PX, height: box.height };
    const isApart = (other: Box): boolean => other === own || overlapArea(room, other) === 0;
    return cellsOf(room).every((cell) => this.#cells.get(cell)?.every(isApart) ?? true);
  }
}

function cellsOf(box: Box): number[] {
  const cells: number[] = [];
  for (let column = Math.floor(box.x / CELL_PX); column * CELL_PX <= rightOf(box); column++) {
    for (let row = Math.floor(box.y / CELL_PX); row * CELL_PX <= bottomOf(box); row++) cells.push(row * 4096 + column);
  }
  return cells;
}

/** The name, then shorter and shorter forms of it. Names mostly differ at their ends, so the middle goes. */
function* formsOf(name: string): Generator<string> {
  yield name;
  const letters = Array.from(name);
  for (let count = Math.min(40, letters.length - 3); count >= MIN_LETTERS; count = Math.floor(count * 0.85)) {
    const head = Math.floor(count / 3);
    yield `${letters.slice(0, head).join('')}…${letters.slice(head - count).join('')}`.replace(/\.?…\.?/, '…');
  }
}

/** An exchange's name stands beneath it, or else above. Any other item grows to hold its own, a producer to the left. */
function spotsFor(kind: GraphNode['kind'], seen: Box, textPx: number, isRoomy: boolean): Box[] {
  const width = textPx + 2 * PLATE_PADDING_PX;
  const { x, y } = centreOf(seen);
  if (kind !== 'exchange') {
    const height = Math.max(LINE_PX, seen.height);
    const growth = Math.max(0, width - seen.width);
    return [{ x: seen.x - (kind === 'producer' ? growth : 0), y: y - height / 2, width: seen.width + growth, height }];
  }
  const tops = [seen.y + Math.max(MIN_DROP_PX, HEXAGON_SHARE * seen.height) + 1, seen.y - LINE_PX - 2];
  const lefts = [x - width / 2, rightOf(seen) - width];
  // Among specks, a name above could be taken for that of the row before.
  return tops
    .slice(0, isRoomy ? 2 : 1)
    .flatMap((top) => lefts.map((left) => ({ x: left, y: top, width, height: LINE_PX })));
}

/** Where each name goes at this zoom, measured from the scene's origin. Earlier items have the first pick. */
export function platesOf(
  items: readonly Named[],
  zoom: number,
  widthOf: (text: string) => number,
): Map<ItemKey, Plate> {
  const [bodies, names] = [new Occupied(), new Occupied()];
  const plates = new Map<ItemKey, Plate>();
  const scaled = items.map((item) => {
    const { x, y, width, height } = item.box;
    const lead = item.node.kind === 'exchange' ? 0 : item.lead;
    return { item, seen: { x: (x - lead) * zoom, y: y * zoom, width: (width + lead) * zoom, height: height * zoom } };
  });
  const isRoomy = zoom >= ROOMY_ZOOM;
  if (isRoomy) for (const { seen } of scaled) bodies.add(seen);
  for (const { item, seen } of scaled) {
    if (!item.isLandmark && !isRoomy) continue;
    const fit = (forms: Iterable<string>, mayHide: boolean): Plate | undefined => {
      for (const text of forms) {
        const spots = spotsFor(item.node.kind, seen, widthOf(text), isRoomy);
        const spot = spots.find((each) => names.isClear(each) && (mayHide || bodies.isClear(each, seen)));
        if (spot) return { ...spot, text };
      }
      return undefined;
    };
    const plate =
      fit(isRoomy ? formsOf(item.name) : [], false) ?? (item.isLandmark ? fit([item.name], true) : undefined);
    if (!plate) continue;
    names.add(plate);
    plates.set(item.node.key, plate);
  }
  return plates;
}
