import type { TraceEvent } from '../../insight/events';
import { type Probe, probeView } from './probe';
import type { EachCheck, Selector } from '../schema/checks';
import { anyMatcher, matcher } from './selector';
import type { Finding, ProbeFault } from '../views';

export function judgeEach(all: Probe[], check: EachCheck): Finding | undefined {
  const { where, unless = [], inOrder } = check;
  const isMeant = matcher(check.each);
  const matches = anyMatcher(check.has);
  const sent = all.filter(({ published }) => isMeant(published));
  // "Every message" is not true of none: that would let a lab without its producer pass.
  if (sent.length === 0) return { fault: 'not-sent', isByKey: check.each.key !== undefined };
  const probes = sent.filter(
    ({ events }) => (!where || events.some(anyMatcher(where))) && !events.some(anyMatcher(unless)),
  );

  const latestIds = new Map<string | undefined, number>();
  const faulty = probes.flatMap((probe) => {
    const { origin, routingKey } = probe.published.message;
    const lane = inOrder === 'per-key' ? (origin?.key ?? routingKey) : undefined;
    const latestId = latestIds.get(lane) ?? 0;
    const hits = probe.events.filter(matches);
    const firstId = hits[0]?.id ?? latestId;
    const fault = faultOf(probe, hits, check) ?? (inOrder && firstId < latestId ? 'overtook' : undefined);
    latestIds.set(lane, Math.max(latestId, firstId));
    return fault ? [{ fault, probe }] : [];
  });
  const [first] = faulty;
  if (!first) return undefined;
  const { fault, probe } = first;
  const unreached = fault === 'missing' ? unreachedBy(probe, check.has) : [];
  return { fault, probe: probeView(probe), faultyCount: faulty.length, total: probes.length, unreached };
}

/** The clients or queues that a check awaits a message at, if it came to none: its journey cannot show that. */
function unreachedBy({ events }: Probe, awaited: Selector[]): string[] {
  const places = awaited.map(({ client, queue }) => (client ? { client } : queue ? { queue } : {}));
  if (places.some((place) => events.some(matcher(place)))) return [];
  return [...new Set(places.flatMap(({ client, queue }) => client ?? queue ?? []))];
}

function faultOf({ published }: Probe, hits: TraceEvent[], check: EachCheck): ProbeFault | undefined {
  const { times, afterMs = 0, withinMs = Infinity, apartMs = [] } = check;
  if (hits.length < times.min) return 'missing';
  if (hits.length > (times.max ?? Infinity)) return times.max === 0 ? 'unwanted' : 'repeated';
  if (hits.some(({ atMs }) => atMs - published.atMs < afterMs)) return 'early';
  for (const [index, { min, max = Infinity }] of apartMs.entries()) {
    const [earlier, later] = hits.slice(index);
    if (!earlier || !later) break;
    if (later.atMs - earlier.atMs < min) return 'early';
    if (later.atMs - earlier.atMs > max) return 'late';
  }
  // A repeat that is allowed but not needed does not make the message late.
  const needed = hits.slice(0, Math.max(times.min, 1));
  return needed.some(({ atMs }) => atMs - published.atMs > withinMs) ? 'late' : undefined;
}
