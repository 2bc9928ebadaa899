import type { Position } from '../../lab/lab';
import { type Box, boundsOfPoints, distance } from './boxes';

/** A cubic Bézier curve. */
export type Curve = readonly [start: Position, Position, Position, end: Position];

const SAMPLES_PER_CURVE = 16;
const POINT_SPACING = 10;
const MAX_POINTS = 200;
const CORNER_RADIUS = 22;

const between = (a: Position, b: Position, share: number): Position => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const line = (from: Position, to: Position): Curve => [from, from, to, to];

/** Leaves and arrives level. */
export function swerve(from: Position, to: Position): Curve {
  const width = to.x - from.x;
  // A steep one keeps level for longer, or its bends would be corners.
  const reach = Math.min(0.9 * width, width / 2 + Math.abs(to.y - from.y) / 16);
  return [from, { x: from.x + reach, y: from.y }, { x: to.x - reach, y: to.y }, to];
}

/** Straight lines through these points, with the corners rounded. */
export function rounded(start: Position, corners: readonly Position[], end: Position): Curve[] {
  const curves: Curve[] = [];
  let at = start;
  for (const [index, corner] of corners.entries()) {
    const near = (other: Position): Position =>
      between(corner, other, Math.min(0.5, CORNER_RADIUS / distance(corner, other)));
    const [entry, exit] = [near(corners[index - 1] ?? start), near(corners[index + 1] ?? end)];
    curves.push(line(at, entry), [entry, between(entry, corner, 0.6), between(exit, corner, 0.6), exit]);
    at = exit;
  }
  return [...curves, line(at, end)];
}

function pointOf([a, b, c, d]: Curve, t: number): Position {
  const middle = between(b, c, t);
  return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
}

const pair = ({ x, y }: Position): string => `${x.toFixed(1)},${y.toFixed(1)}`;

interface Measures {
  points: readonly Position[];
  length: number;
}

function measure(start: Position, curves: readonly Curve[]): Measures {
  const steps: { from: Position; to: Position; before: number; after: number }[] = [];
  let [at, length] = [start, 0];
  for (const curve of curves) {
    for (let sample = 1; sample <= SAMPLES_PER_CURVE; sample++) {
      const to = pointOf(curve, sample / SAMPLES_PER_CURVE);
      steps.push({ from: at, to, before: length, after: (length += distance(at, to)) });
      at = to;
    }
  }
  const spacing = length / Math.min(MAX_POINTS, Math.ceil(length / POINT_SPACING));
  const points: Position[] = [];
  for (const { from, to, before, after } of steps) {
    // The end itself is added last, so that rounding can neither double it nor lose it.
    while (points.length * spacing < Math.min(after, length - spacing / 2)) {
      points.push(between(from, to, (points.length * spacing - before) / (after - before)));
    }
  }
  return { points: [...points, at], length };
}

/** Curves end to end, to be drawn and travelled along. It is measured on first use: in a large picture, most never are. */
export class Route {
  readonly start: Position;
  readonly curves: readonly Curve[];
  /** It stays within these. */
  readonly bounds: Box;
  #measures: Measures | undefined;

  constructor(start: Position, curves: readonly Curve[]) {
    this.start = start;
    this.curves = curves;
    this.bounds = boundsOfPoints([start].concat(...curves));
  }

  get end(): Position {
    return this.curves.at(-1)?.[3] ?? this.start;
  }

  /** As SVG writes it. */
  get path(): string {
    return `M${pair(this.start)}${this.curves.map(([, ...rest]) => `C${rest.map(pair).join(' ')}`).join('')}`;
  }

  /** Evenly spaced, from the start to the end. */
  get points(): readonly Position[] {
    return (this.#measures ??= measure(this.start, this.curves)).points;
  }

  get length(): number {
    return (this.#measures ??= measure(this.start, this.curves)).length;
  }
}

/** The point that lies this share of the way along a route. */
export function pointAlong({ points }: Route, share: number): Position {
  const place = share * (points.length - 1);
  const before = points[Math.floor(place)] ?? { x: 0, y: 0 };
  return between(before, points[Math.ceil(place)] ?? before, place % 1);
}
