import type { TraceEvent } from '../insight/events';
import { totalsOf } from '../insight/ledger-state';
import { eventsAfter, lastEventId } from '../insight/trace';
import type { Run } from '../run/run';
import { isSame } from '../sim/same';
import { type Probe, probeView, probesIn } from './probes';
import type { Amount, Check, CountCheck, EachCheck } from './schema/checks';
import { bodyOf, matcher, messageOf } from './selector';
import type { Finding, ProbeFault } from './views';

/** Says what is wrong, or nothing if the check holds. */
type Judge = (check: Check) => Finding | undefined;

/** Judges whatever happens in the run from now on. */
export function judgeFromNow({ world }: Run): Judge {
  const sinceId = lastEventId(world.trace);
  const startMs = world.nowMs;
  const before = totalsOf(world.trace.ledger);
  return (check) => {
    if ('ledger' in check) {
      return judgeAmount(totalsOf(world.trace.ledger)[check.ledger] - before[check.ledger], check.is);
    }
    const events = [...eventsAfter(world.trace, sinceId)];
    if ('count' in check) return judgeAmount(countOf(events, check, startMs), check.is);
    if ('each' in check) return judgeEach(probesIn(events), check);
    const messages = events.filter(matcher(check.sequence)).flatMap((event) => messageOf(event) ?? []);
    const [actual, wanted] =
      'keys' in check
        ? [messages.map(({ routingKey }) => routingKey), check.keys]
        : [messages.map(bodyOf), check.bodies];
    return isSame(actual, wanted) ? undefined : { fault: 'other-sequence', actual };
  };
}

function countOf(events: TraceEvent[], { count, since, withinMs = Infinity }: CountCheck, startMs: number): number {
  const first = since ? events.find(matcher(since)) : { id: 0, atMs: startMs };
  if (!first) return 0;
  return events.filter(matcher(count)).filter(({ id, atMs }) => id > first.id && atMs - first.atMs <= withinMs).length;
}

function judgeAmount(actual: number, { min, max = Infinity }: Amount): Finding | undefined {
  if (actual < min) return { fault: 'too-few', actual, limit: min };
  return actual > max ? { fault: 'too-many', actual, limit: max } : undefined;
}

function judgeEach(all: Probe[], check: EachCheck): Finding | undefined {
  const isMeant = matcher(check.each);
  const matches = matcher(check.has);
  const sent = all.filter(({ published }) => isMeant(published));
  // "Every message" is not true of none: that would let a lab without its producer pass.
  if (sent.length === 0) return { fault: 'not-sent' };
  const { where } = check;
  const probes = where ? sent.filter(({ events }) => events.some(matcher(where))) : sent;

  let latestId = 0;
  const faulty = probes.flatMap((probe) => {
    const hits = probe.events.filter(matches);
    const firstId = hits[0]?.id ?? latestId;
    const fault = faultOf(probe, hits, check) ?? (check.inOrder && firstId < latestId ? 'overtook' : undefined);
    latestId = Math.max(latestId, firstId);
    return fault ? [{ fault, probe }] : [];
  });
  const [first] = faulty;
  return (
    first && { fault: first.fault, probe: probeView(first.probe), faultyCount: faulty.length, total: probes.length }
  );
}

function faultOf({ published }: Probe, hits: TraceEvent[], check: EachCheck): ProbeFault | undefined {
  const { times, afterMs = 0, withinMs = Infinity } = check;
  if (hits.length < times.min) return 'missing';
  if (hits.length > (times.max ?? Infinity)) return times.max === 0 ? 'unwanted' : 'repeated';
  if (hits.some(({ atMs }) => atMs - published.atMs < afterMs)) return 'early';
  // A repeat that is allowed but not needed does not make the message late.
  const needed = hits.slice(0, Math.max(times.min, 1));
  return needed.some(({ atMs }) => atMs - published.atMs > withinMs) ? 'late' : undefined;
}
