import type { Route } from '../../../core/present/geometry/curves';
import type { GraphEdge } from '../../../core/present/graph';
import type { Palette } from '../../../core/present/picture/palette';
import { scene } from '../scene.svelte';

interface Stroke {
  ink: keyof Palette;
  /** How much of its ink it has, in percent. */
  strength: number;
  dashes?: number[];
  isBold?: boolean;
}

/** In the order in which they are painted. */
const STROKES = {
  dimmed: { ink: 'line-strong', strength: 30 },
  'dead-letter': { ink: 'bad', strength: 60, dashes: [4, 3] },
  alternate: { ink: 'warn', strength: 80, dashes: [4, 3] },
  ghost: { ink: 'line-strong', strength: 100, dashes: [1, 4] },
  plain: { ink: 'line-strong', strength: 100 },
  travelled: { ink: 'info', strength: 100, isBold: true },
  selected: { ink: 'accent', strength: 100, isBold: true },
} satisfies Record<string, Stroke>;

/** With more edges, they are drawn thin, pale and unbroken. */
const MAX_FINE_EDGES = 150;
const FADING = 0.6;

/** All the edges that look alike, as one path in the scene's coordinates. */
export type Lines = ReadonlyMap<Stroke, Path2D>;

function strokeOf(edge: GraphEdge): Stroke {
  const { key, kind, ghost } = edge;
  if (scene.chosen.has(key) || scene.leadsToSelection(edge)) return STROKES.selected;
  if (scene.travelled.has(key)) return STROKES.travelled;
  if (scene.isDimmed(key)) return STROKES.dimmed;
  if (ghost) return STROKES.ghost;
  return kind === 'dead-letter' || kind === 'alternate' ? STROKES[kind] : STROKES.plain;
}

function trace(path: Path2D, { start, curves }: Route): void {
  path.moveTo(start.x, start.y);
  for (const [from, a, b, to] of curves) {
    if (a === from) path.lineTo(to.x, to.y);
    else path.bezierCurveTo(a.x, a.y, b.x, b.y, to.x, to.y);
  }
}

export function linesOf(): Lines {
  const { routes, shown } = scene;
  const lines = new Map(Object.values<Stroke>(STROKES).map((stroke) => [stroke, new Path2D()]));
  for (const edge of shown.edges) {
    const route = routes.get(edge.from)?.get(edge.to);
    const path = lines.get(strokeOf(edge));
    if (route && path) trace(path, route);
  }
  return lines;
}

export function paintLines(pen: CanvasRenderingContext2D, lines: Lines, palette: Palette, zoom: number): void {
  const areMany = scene.shown.edges.length > MAX_FINE_EDGES;
  const devicePixel = 1 / pen.getTransform().a;
  for (const [{ ink, strength, dashes = [], isBold }, path] of lines) {
    // Mixed and not translucent, or a trunk would darken with each edge that shares it.
    const share = areMany && !isBold ? FADING * strength : strength;
    pen.strokeStyle = `color-mix(in srgb, ${palette[ink]} ${share}%, ${palette.ground})`;
    // Without a GPU, only unbroken lines of one pixel are quick enough to draw by the thousand.
    pen.lineWidth = areMany ? 0.99 * devicePixel : (isBold ? 2 : 1.1) / zoom;
    pen.setLineDash(areMany ? [] : dashes.map((px) => px / zoom));
    pen.stroke(path);
  }
}
