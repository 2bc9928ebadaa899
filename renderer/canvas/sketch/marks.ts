import type { ItemKey } from '../../../core';
import type { Box, ItemBox } from '../../../core/present/geometry/boxes';
import { NAME_PX, PLATE_PADDING_PX, type Plate } from '../../../core/present/geometry/plates';
import type { GraphNode } from '../../../core/present/graph';
import type { Palette } from '../../../core/present/picture/palette';
import { run } from '../../state/run.svelte';
import { scene } from '../scene.svelte';

// An item in a few strokes. Sizes are in pixels.

type Ink = keyof Palette;

/** `roundness` is the radius of its corners, as a share of its height. */
const LOOKS: Record<GraphNode['kind'], { fill: Ink; ink: Ink; roundness: number }> = {
  producer: { fill: 'info-soft', ink: 'info', roundness: 0.5 },
  real: { fill: 'sunken', ink: 'muted', roundness: 0.5 },
  exchange: { fill: 'accent-soft', ink: 'accent', roundness: 0 },
  queue: { fill: 'surface', ink: 'line-strong', roundness: 0.14 },
  consumer: { fill: 'surface', ink: 'good', roundness: 0.3 },
  shovel: { fill: 'info-soft', ink: 'info', roundness: 0 },
  upstream: { fill: 'info-soft', ink: 'info', roundness: 0 },
  note: { fill: 'warn-soft', ink: 'line-strong', roundness: 0 },
};

/** What is lower than this is a speck of one colour. */
const SPECK_HEIGHT = 9;
const MIN_HEXAGON_RADIUS = 3.5;
const BAR_HEIGHT = 3;
/** A queue's bar is full at this many messages. It grows with their logarithm, so that the first one shows. */
const FULL_COUNT = 1000;

/** What the run says of the items. */
export interface Conditions {
  counts: ReadonlyMap<ItemKey, number>;
  failing: ReadonlySet<ItemKey>;
}

export const conditionsNow = (): Conditions => ({
  counts: new Map([...run.queues].map(([key, { readyCount, unackedCount }]) => [key, readyCount + unackedCount])),
  failing: new Set([...run.clients, ...run.realClients].filter(([, { error }]) => error).map(([key]) => key)),
});

export interface Easel {
  pen: CanvasRenderingContext2D;
  palette: Palette;
  conditions: Conditions;
  zoom: number;
}

const alphaOf = (key: ItemKey): number => (scene.isDimmed(key) ? 0.45 : 1);

function emphasisOf({ key, ghost }: GraphNode, { failing }: Conditions): Ink | undefined {
  if (scene.chosen.has(key) || scene.isSpotlit(key)) return 'accent';
  if (failing.has(key) || (ghost && ghost.why !== 'unconnected')) return 'bad';
  return scene.travelled.has(key) ? 'info' : undefined;
}

function traceHexagon(pen: CanvasRenderingContext2D, { x, y, width, portY }: ItemBox, zoom: number): void {
  const radius = Math.max(MIN_HEXAGON_RADIUS, 1.1 * portY * zoom);
  for (let corner = 0; corner < 6; corner++) {
    const angle = (corner * Math.PI) / 3;
    pen.lineTo((x + width / 2) * zoom + radius * Math.cos(angle), (y + portY) * zoom + radius * Math.sin(angle));
  }
  pen.closePath();
}

/** Through the middles of pixels, where a thin line is sharp. */
function traceCard(pen: CanvasRenderingContext2D, { x, y, width, height }: Box, roundness: number): void {
  pen.roundRect(Math.floor(x) + 0.5, Math.floor(y) + 0.5, Math.round(width), Math.round(height), roundness * height);
}

function paintBar({ pen, palette }: Easel, { x, y, width, height }: Box, count: number): void {
  const length = (width - 4) * Math.min(1, Math.log1p(count) / Math.log1p(FULL_COUNT));
  pen.fillStyle = palette.info;
  // The head of a queue is on the right.
  pen.fillRect(x + width - 2 - length, y + height - BAR_HEIGHT - 1, length, BAR_HEIGHT);
}

export function paintName({ pen, palette }: Easel, { key, kind, ghost }: GraphNode, plate: Plate): void {
  const { x, y, width, height, text } = plate;
  pen.globalAlpha = alphaOf(key);
  if (kind === 'exchange') {
    pen.fillStyle = palette.ground;
    pen.fillRect(x + 2, y, width - 4, height);
  }
  pen.fillStyle = palette[ghost ? 'muted' : 'text'];
  pen.fillText(text, Math.round(x + PLATE_PADDING_PX), Math.round(y + height / 2 + 0.35 * NAME_PX));
}

export function paintMark(easel: Easel, node: GraphNode, box: ItemBox, plate: Plate | undefined): void {
  const { pen, palette, conditions, zoom } = easel;
  const { fill, ink, roundness } = LOOKS[node.kind];
  const emphasis = emphasisOf(node, conditions);
  const count = conditions.counts.get(node.key) ?? 0;
  const seen = plate ?? { x: box.x * zoom, y: box.y * zoom, width: box.width * zoom, height: box.height * zoom };
  pen.globalAlpha = alphaOf(node.key);
  if (node.kind !== 'exchange' && seen.height < SPECK_HEIGHT) {
    pen.fillStyle = palette[emphasis ?? (count > 0 ? 'info' : node.kind === 'queue' ? ink : 'muted')];
    pen.fillRect(seen.x, seen.y, seen.width, seen.height);
    return;
  }
  pen.beginPath();
  if (node.kind === 'exchange') traceHexagon(pen, box, zoom);
  else traceCard(pen, seen, roundness);
  pen.fillStyle = palette[fill];
  pen.fill();
  pen.strokeStyle = palette[emphasis ?? ink];
  pen.lineWidth = emphasis ? 2 : 0.99;
  if (node.ghost) pen.setLineDash([3, 2]);
  pen.stroke();
  if (node.ghost) pen.setLineDash([]);
  if (count > 0) paintBar(easel, seen, count);
}
