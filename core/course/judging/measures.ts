import { processAt } from '../../broker/queues/process';
import type { Queue } from '../../broker/queues/queue';
import { QUEUE_TYPES } from '../../broker/queues/types';
import { placementView } from '../../control/cluster-views';
import { managementNode } from '../../control/info/nodes';
import { shownVhosts } from '../../control/live';
import type { TraceEvent } from '../../insight/events';
import { eventsAfter } from '../../insight/trace';
import type { World } from '../../world';
import { type Scope, momentsOf } from './levels';
import type { Level, Standing, TimeCheck } from '../schema/checks';
import { matcher } from './selector';

/** A number, with the queue or the clients that it was read from. */
export interface Reading {
  actual: number;
  place?: string;
}

/** Where judging began. */
export interface Start {
  eventId: number;
  atMs: number;
}

const readingsOf = (level: Level, counts: ReadonlyMap<string, { size: number }>): Reading[] =>
  level === 'working'
    ? [{ actual: counts.size, place: [...counts.keys()].join(', ') }]
    : Array.from(counts, ([place, { size }]) => ({ actual: size, place }));

/** The highest that it stood in any one place. The whole trace is folded, as something may have been there already. */
export function peakOf({ trace }: World, start: Start, level: Level, scope: Scope): Reading {
  let peak: Reading = { actual: 0 };
  for (const { lastId, counts } of momentsOf(eventsAfter(trace, 0), level, scope)) {
    if (lastId < start.eventId) continue;
    for (const reading of readingsOf(level, counts)) if (reading.actual > peak.actual) peak = reading;
  }
  return peak;
}

const queuesIn = (world: World, { queue }: Scope): Queue[] =>
  shownVhosts(world).flatMap(({ queues }) => [...queues.values()].filter(({ name }) => queue?.includes(name) ?? true));

/** One reading for each queue. One that is named and does not exist has nothing. */
const perQueue =
  (read: (world: World, queue: Queue) => number) =>
  (world: World, scope: Scope): Reading[] => {
    const queues = queuesIn(world, scope);
    const missing = (scope.queue ?? []).filter((name) => !queues.some((queue) => queue.name === name));
    return [
      ...queues.map((queue) => ({ actual: read(world, queue), place: queue.name })),
      ...missing.map((place) => ({ actual: 0, place })),
    ];
  };

const fromView = (count: 'readyCount' | 'unackedCount' | 'consumerCount'): ReturnType<typeof perQueue> =>
  perQueue((world, { leader, ref, type }) => {
    const process = processAt(world, leader, ref);
    return process ? QUEUE_TYPES[type].view(process.state, 0)[count] : 0;
  });

/** The number of channels on each connection. */
const channelCounts = ({ cluster }: World, { client }: Scope): number[] =>
  [...cluster.nodes.values()]
    .flatMap(({ memory }) => [...(memory?.connections.values() ?? [])])
    .filter(({ socket }) => client?.includes(socket.client) ?? true)
    .map(({ channels }) => channels.size);

function inHand({ trace }: World, level: Level, scope: Scope): Reading[] {
  const counts = [...momentsOf(eventsAfter(trace, 0), level, scope)].at(-1)?.counts ?? new Map<string, Set<number>>();
  const idle = level === 'held' ? (scope.client ?? []).filter((name) => !counts.has(name)) : [];
  const readings = [...readingsOf(level, counts), ...idle.map((place) => ({ actual: 0, place }))];
  return readings.length > 0 ? readings : [{ actual: 0 }];
}

/** How things stand. */
export const STANDINGS: Record<Standing, (world: World, scope: Scope) => Reading[]> = {
  ready: fromView('readyCount'),
  unacked: fromView('unackedCount'),
  consumers: fromView('consumerCount'),
  replicas: perQueue((world, queue) => placementView(world, queue).replicas.length),
  leaders: (world, scope) =>
    [...world.cluster.nodes.keys()].map((place) => ({
      place,
      actual: queuesIn(world, scope).filter(({ leader }) => leader === place).length,
    })),
  held: (world, scope) => inHand(world, 'held', scope),
  working: (world, scope) => inHand(world, 'working', scope),
  refusals: (world) => [{ actual: managementNode(world).metadata.sent?.refusals.size ?? 0 }],
  queues: (world, scope) => [{ actual: queuesIn(world, scope).length }],
  connections: (world, scope) => [{ actual: channelCounts(world, scope).length }],
  channels: (world, scope) => [{ actual: channelCounts(world, scope).reduce((sum, count) => sum + count, 0) }],
};

/** For each client, the percentage of the time that it had work, from when the first had any until the last had none. */
export function busyShares(events: readonly TraceEvent[], client: string[]): Reading[] {
  const busyMs = new Map<string, number>();
  let before: { atMs: number; busy: string[] } = { atMs: 0, busy: [] };
  let [fromMs, toMs] = [Infinity, 0];
  for (const { atMs, counts } of momentsOf(events, 'held', { client })) {
    for (const name of before.busy) busyMs.set(name, (busyMs.get(name) ?? 0) + atMs - before.atMs);
    if (before.busy.length > 0) [fromMs, toMs] = [Math.min(fromMs, before.atMs), atMs];
    before = { atMs, busy: [...counts.keys()] };
  }
  return client.map((place) => ({
    place,
    actual: Math.round((100 * (busyMs.get(place) ?? 0)) / Math.max(toMs - fromMs, Number.EPSILON)),
  }));
}

/** The most of these events that any window holds. One that comes a whole window after another is in the next. */
export function busiestWindow(events: readonly TraceEvent[], windowMs: number): number {
  let first = 0;
  return events.reduce((most, { atMs }, index) => {
    while (atMs - (events[first]?.atMs ?? atMs) >= windowMs) first++;
    return Math.max(most, index - first + 1);
  }, 0);
}

/** Nothing, if an event that it waits for never came. */
export function timeTaken(events: readonly TraceEvent[], start: Start, check: TimeCheck): number | undefined {
  const first = check.since ? events.find(matcher(check.since)) : { id: start.eventId, atMs: start.atMs };
  if (!first) return undefined;
  const times = events
    .filter(matcher('elapsed' in check ? check.elapsed : check.longestGap))
    .filter(({ id }) => id > first.id)
    .map(({ atMs }) => atMs - first.atMs);
  if (times.length === 0) return undefined;
  return 'elapsed' in check
    ? times.at(-1)
    : times.reduce((longest, atMs, index) => Math.max(longest, atMs - (times[index - 1] ?? 0)), 0);
}
