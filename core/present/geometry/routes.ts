import type { ItemKey } from '../../lab/keys';
import type { Position } from '../../lab/lab';
import type { GraphEdge } from '../graph';
import { type Box, type Boxes, type ItemBox, bottomOf, boundsOf, contains, grown, overlapArea, rightOf } from './boxes';
import { LABEL_MARGIN, bundlesOf, entryOf, exitOf, isDeadLetters, labelsSize } from './bundles';
import { isLarge, trunkGapsOf, trunkRoute } from './trunks';
import { type Curve, Route, line, rounded, swerve } from './curves';

const CLEARANCE = 12;
/** Badges stand out above a queue by this much. */
const BADGE_HEIGHT = 8;
const TURN_WIDTH = 44;
/** How far above or below its ends an edge looks for a way round. */
const REACH = 260;
const MAX_LANES = 10;

/** By the item that they leave, then by the one that they reach. Edges between the same two share one. */
export type Routes = ReadonlyMap<ItemKey, ReadonlyMap<ItemKey, Route>>;

const crossed = (route: Route, obstacles: readonly Box[]): Box[] =>
  obstacles.filter((box) => route.points.some((point) => contains(box, point)));

/** The heights at which a line passes just over or under one of these, the least roundabout first. */
function lanesPast(
  obstacles: readonly Box[],
  start: Position,
  end: Position,
  isAllowed = (_y: number) => true,
): number[] {
  const lanes = new Set(obstacles.flatMap((box) => [bottomOf(box) + CLEARANCE, box.y - CLEARANCE - BADGE_HEIGHT]));
  const detour = (y: number): number => Math.abs(y - start.y) + Math.abs(y - end.y);
  return [...lanes]
    .filter(isAllowed)
    .sort((a, b) => detour(a) - detour(b) || b - a)
    .slice(0, MAX_LANES);
}

/** Where an edge may begin and finish bending: it runs level under its label, if there is room for that. */
function labelledEnds(start: Position, end: Position, bundle: readonly GraphEdge[]): [Position, Position] {
  const { width } = labelsSize(bundle);
  const run = width > 0 && end.x - start.x >= width + TURN_WIDTH ? width + LABEL_MARGIN : 0;
  return isDeadLetters(bundle) ? [{ x: start.x + run, y: start.y }, end] : [start, { x: end.x - run, y: end.y }];
}

function* waysForward(
  from: Position,
  to: Position,
  obstacles: readonly Box[],
  bundle: readonly GraphEdge[],
): Generator<Route> {
  const [start, end] = labelledEnds(from, to, bundle);
  const through = (...curves: Curve[]): Route => new Route(from, [line(from, start), ...curves, line(end, to)]);
  const direct = through(swerve(start, end));
  yield direct;
  const blocked = boundsOf(crossed(direct, obstacles));
  const turn = Math.min(TURN_WIDTH, (end.x - start.x) / 4);
  const [earliest, latest] = [start.x + turn, end.x - turn];
  const within = (x: number): number => Math.min(latest, Math.max(earliest, x));
  const spans = [
    [within(earliest + turn), within(latest - turn)],
    [within(earliest + turn), latest],
    [earliest, latest],
    [within(blocked.x), within(rightOf(blocked))],
  ] as const;
  const alongside = obstacles.filter((box) => box.x < latest && rightOf(box) > earliest);
  for (const y of [end.y, start.y, ...lanesPast(alongside, start, end)]) {
    for (const [left, right] of spans) {
      const joins = { x: left, y };
      const leaves = { x: right, y };
      yield through(swerve(start, joins), line(joins, leaves), swerve(leaves, end));
    }
  }
}

function* waysBack(start: Position, from: ItemBox, to: ItemBox, obstacles: readonly Box[]): Generator<Route> {
  const end = entryOf(to);
  const [right, left] = [rightOf(from) + 2 * CLEARANCE, to.x - CLEARANCE - (to.portInset ? 0 : CLEARANCE)];
  const alongside = [from, to, ...obstacles].filter((box) => box.x < right && rightOf(box) > left);
  // Round the outside of both ends, where it crosses fewest of the edges that lead forward.
  const ends = boundsOf([from, to]);
  const isOutside = (y: number): boolean => (start.y < end.y ? y < ends.y : y > bottomOf(ends));
  const isBetween = (y: number): boolean => y > Math.min(bottomOf(from), bottomOf(to)) && y < Math.max(from.y, to.y);
  // With one end over the other, the way round the outside would come back through the item that it left.
  const inner = left > from.x - CLEARANCE ? lanesPast(alongside, start, end, isBetween) : [];
  const lanes = inner.length > 0 ? inner : lanesPast(alongside, start, end, isOutside);
  const inTheWayAt = (x: number): Box[] => obstacles.filter((box) => box.x <= x && x <= rightOf(box));
  const sides = [
    [right, left],
    [right, Math.min(left, ...inTheWayAt(left).map((box) => box.x - CLEARANCE))],
    [Math.max(right, ...inTheWayAt(right).map((box) => rightOf(box) + CLEARANCE)), left],
  ] as const;
  for (const [turn, turnBack] of sides) {
    for (const y of lanes) {
      const corners = [
        { x: turn, y: start.y },
        { x: turn, y },
        { x: turnBack, y },
        { x: turnBack, y: end.y },
      ];
      yield new Route(start, rounded(start, corners, end));
    }
  }
}

/** From the right of one item to the left of another, through as few of the `others` as it can. */
export function routeBetween(
  from: ItemBox,
  to: ItemBox,
  others: readonly Box[] = [],
  bundle: readonly GraphEdge[] = [],
): Route {
  const [start, end] = [exitOf(from, bundle), entryOf(to)];
  const area = grown(boundsOf([from, to]), REACH);
  const obstacles = others
    .filter((box) => box !== from && box !== to && overlapArea(box, area) > 0)
    .map((box) => grown(box, 3));
  const ways =
    end.x > start.x + CLEARANCE ? waysForward(start, end, obstacles, bundle) : waysBack(start, from, to, obstacles);
  let best = { route: new Route(start, []), crossings: Infinity };
  for (const route of ways) {
    const crossings = crossed(route, obstacles).length;
    if (crossings < best.crossings) best = { route, crossings };
    if (crossings === 0) break;
  }
  return best.route;
}

/** `known` gives the routes that need not be found again. */
export function routesOf(
  edges: readonly GraphEdge[],
  boxes: Boxes,
  known?: (from: ItemKey, to: ItemKey) => Route | undefined,
): Routes {
  const others = [...boxes.values()];
  const gaps = isLarge(boxes.size, edges) ? trunkGapsOf(edges) : undefined;
  const routes = new Map<ItemKey, Map<ItemKey, Route>>();
  for (const bundle of bundlesOf(edges)) {
    const { from, to } = bundle[0];
    const [start, end] = [boxes.get(from), boxes.get(to)];
    if (!start || !end) continue;
    const route =
      known?.(from, to) ?? (gaps ? trunkRoute(start, end, bundle, gaps) : routeBetween(start, end, others, bundle));
    routes.set(from, (routes.get(from) ?? new Map<ItemKey, Route>()).set(to, route));
  }
  return routes;
}

/** All that is drawn: an edge that leads back swings out beyond its items. */
export function extentOf(boxes: Boxes, routes: Routes): Box {
  const ways = [...routes.values()].flatMap((leaving) => Array.from(leaving.values(), ({ bounds }) => bounds));
  return boundsOf([...boxes.values(), ...ways]);
}
