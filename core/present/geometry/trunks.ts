import type { ItemKey } from '../../lab/keys';
import type { GraphEdge } from '../graph';
import { type ItemBox, rightOf } from './boxes';
import { type Bundle, LABEL_MARGIN, bundlesOf, entryOf, exitOf, isDeadLetters, labelsSize } from './bundles';
import { Route, line, rounded } from './curves';

// A large picture is laid out in blocks, and its edges do not each look for a way: they share straight trunks, like wiring.

const MAX_MODEST_ITEMS = 50;
/** A wider fan would stand in a column too tall to be seen whole. */
const MAX_FAN = 16;
/** What a turn takes, beside an item or a label. */
export const TURN = 26;
/** All stands in rows, so that a line between two rows passes behind nothing, however far it runs. */
export const ROW = 106;

export function isLarge(itemCount: number, edges: readonly GraphEdge[]): boolean {
  if (itemCount > MAX_MODEST_ITEMS) return true;
  const links = bundlesOf(edges).map(([edge]) => edge);
  const fans = [...bundlesOf(links, ({ from }) => from), ...bundlesOf(links, ({ to }) => to)];
  return fans.some(({ length }) => length > MAX_FAN);
}

/** Many of these lead to one item. Of the others, many leave one. */
export const fansIn = ({ kind }: GraphEdge): boolean => kind === 'dead-letter' || kind === 'consume';

/** The end at which it may have many siblings. */
export const hubOf = (edge: GraphEdge): ItemKey => (fansIn(edge) ? edge.to : edge.from);

/** The room that an edge takes between its trunk and the item beside which its label stands. */
export function branchOf(edge: GraphEdge): number {
  const { width } = labelsSize([edge]);
  return TURN + (width > 0 ? width + LABEL_MARGIN : 0);
}

/** By the item that edges fan out from: how far its trunks stand from what they feed. */
export type TrunkGaps = ReadonlyMap<ItemKey, number>;

export function trunkGapsOf(edges: readonly GraphEdge[]): TrunkGaps {
  const gaps = new Map<ItemKey, number>();
  for (const edge of edges) if (!fansIn(edge)) gaps.set(edge.from, Math.max(gaps.get(edge.from) ?? 0, branchOf(edge)));
  return gaps;
}

/** By item: how much of the way from its nearest trunk is straight. */
export function leadsOf(edges: readonly GraphEdge[]): Map<ItemKey, number> {
  const gaps = trunkGapsOf(edges);
  const leads = new Map<ItemKey, number>();
  for (const edge of edges) {
    const lead = fansIn(edge) ? 0 : (gaps.get(edge.from) ?? TURN) - TURN;
    leads.set(edge.to, Math.min(leads.get(edge.to) ?? lead, lead));
  }
  return leads;
}

/** Runs level with the item that the fan is on, then up or down a trunk beside the other item. */
export function trunkRoute(from: ItemBox, to: ItemBox, bundle: Bundle, gaps: TrunkGaps): Route {
  const [edge] = bundle;
  const [start, end] = [exitOf(from, bundle), entryOf(to)];
  const leaves = rightOf(from) + (isDeadLetters(bundle) ? branchOf(edge) : TURN);
  const arrives = to.x - (fansIn(edge) ? TURN : (gaps.get(edge.from) ?? TURN));
  const turnsAt = (x: number, y: number, nextY: number): { x: number; y: number }[] => [
    { x, y },
    { x, y: nextY },
  ];
  if (end.x < start.x + TURN) {
    const lane = (fansIn(edge) ? end : start).y - ROW;
    const corners = [...turnsAt(leaves, start.y, lane), ...turnsAt(arrives, lane, end.y)];
    return new Route(start, rounded(start, corners, end));
  }
  if (start.y === end.y) return new Route(start, [line(start, end)]);
  const trunk = arrives < leaves ? (start.x + end.x) / 2 : fansIn(edge) ? leaves : arrives;
  return new Route(start, rounded(start, turnsAt(trunk, start.y, end.y), end));
}

/** The part of a trunk route that is this edge's alone: the stretch beside its item, and the turn to the trunk. */
export function ownStretch({ start, curves }: Route, edge: GraphEdge): Route {
  const own = fansIn(edge) ? curves.slice(0, 2) : curves.slice(-2);
  return new Route(own[0]?.[0] ?? start, own);
}
