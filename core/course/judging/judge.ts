import type { TraceEvent } from '../../insight/events';
import { totalsOf } from '../../insight/ledger-state';
import { eventsAfter, lastEventId } from '../../insight/trace';
import type { Totals } from '../../insight/views';
import type { Run } from '../../run/run';
import { isSame } from '../../sim/same';
import type { World } from '../../world';
import { countedBy } from './counted';
import { judgeEach } from './each';
import { type Reading, STANDINGS, type Start, busiestWindow, busyShares, peakOf, timeTaken } from './measures';
import { probeView, probesIn } from './probe';
import type { Amount, Check, CountCheck, LedgerCheck, SequenceCheck, SingleCheck } from '../schema/checks';
import { bodyOf, matcher, messageOf } from './selector';
import type { Finding, Measure, Miscount } from '../views';

/** Says what is wrong, or nothing if the check holds. */
export type Judge = (check: Check) => Finding | undefined;

/** What has happened since judging began. */
interface Case {
  world: World;
  start: Start;
  before: Totals;
  emptyPollsBefore: Map<string, number>;
  events: TraceEvent[];
}

/** Judges whatever happens in the run from now on. */
export function judgeFromNow({ world }: Run): Judge {
  const start = { eventId: lastEventId(world.trace), atMs: world.nowMs };
  const before = totalsOf(world.trace.ledger);
  const emptyPollsBefore = new Map(Array.from(world.clients, ([name, { counts }]) => [name, counts.emptyPolls]));
  return (check) => {
    const seen = { world, start, before, emptyPollsBefore, events: [...eventsAfter(world.trace, start.eventId)] };
    if (!('anyOf' in check)) return judge(seen, check);
    const findings = check.anyOf.map((all) => all.map((one) => judge(seen, one)).find(Boolean));
    return findings.every(Boolean) ? findings[0] : undefined;
  };
}

function judge(seen: Case, check: SingleCheck): Finding | undefined {
  const { world, start, events } = seen;
  if ('ledger' in check) return judgeLedger(seen, check);
  if ('count' in check) return judgeCount(seen, check);
  if ('each' in check) return judgeEach(probesIn(events), check);
  if ('sequence' in check) return judgeSequence(events, check);
  if ('most' in check) return compare([peakOf(world, start, check.most, check)], check.is, `most.${check.most}`);
  if ('final' in check) return compare(STANDINGS[check.final](world, check), check.is, `final.${check.final}`);
  if ('percentBusy' in check) return compare(busyShares(events, check.percentBusy), check.is, 'percentBusy');
  if ('emptyPolls' in check) return compare(emptyPollsOf(seen, check.emptyPolls), check.is, 'emptyPolls');
  const actual = timeTaken(events, start, check);
  if (actual === undefined) return { fault: 'never' };
  return compare([{ actual }], check.is, 'elapsed' in check ? 'elapsed' : 'longestGap');
}

function compare(readings: Reading[], amount: Amount, measure: Measure): Miscount | undefined {
  const { min, max = Infinity, multipleOf } = amount;
  for (const reading of readings) {
    if (reading.actual < min) return { fault: 'too-few', ...reading, limit: min, measure };
    if (reading.actual > max) return { fault: 'too-many', ...reading, limit: max, measure };
    if (multipleOf && reading.actual % multipleOf > 0)
      return { fault: 'uneven', ...reading, limit: multipleOf, measure };
  }
  return undefined;
}

/** A poll that finds nothing leaves no event. */
const emptyPollsOf = ({ world, emptyPollsBefore }: Case, clients: string[]): Reading[] =>
  clients.map((place) => ({
    place,
    actual: (world.clients.get(place)?.counts.emptyPolls ?? 0) - (emptyPollsBefore.get(place) ?? 0),
  }));

/** Adds what one of the events that were too many is about: a message's journey, or the broker's error. */
function withExample(finding: Miscount | undefined, events: TraceEvent[], example?: TraceEvent): Finding | undefined {
  if (finding?.fault !== 'too-many' || !example) return finding;
  if (example.type === 'closed') return { ...finding, reply: `${example.replyCode} ${example.replyText}` };
  const probe = probesIn(events).find((any) => any.events.includes(example));
  return probe ? { ...finding, probe: probeView(probe) } : finding;
}

function judgeLedger({ world, before, events }: Case, { ledger: total, is }: LedgerCheck): Finding | undefined {
  const { ledger } = world.trace;
  const finding = compare([{ actual: ledger.totals[total] - before[total] }], is, `ledger.${total}`);
  const ids = [...ledger.tallies.values()].flatMap(({ outcome, example }) =>
    outcome === total ? example.eventId : [],
  );
  const example = events.find(({ id }) => ids.includes(id));
  return withExample(finding, events, example);
}

function judgeCount({ start, events }: Case, check: CountCheck): Finding | undefined {
  const { count, is, since, withinMs = Infinity, inAnyMs: windowMs } = check;
  const first = since ? events.find(matcher(since)) : { id: 0, atMs: start.atMs };
  const counted = events
    .filter(matcher(count))
    .filter(({ id, atMs }) => first && id > first.id && atMs - first.atMs <= withinMs);
  if (windowMs === undefined) {
    const miscount = compare([{ actual: counted.length }], is, 'count');
    return withExample(miscount && { ...miscount, counted: countedBy(check) }, events, counted.at(-1));
  }
  const finding = compare([{ actual: busiestWindow(counted, windowMs) }], is, 'window');
  return finding && { ...finding, windowMs };
}

function judgeSequence(events: TraceEvent[], check: SequenceCheck): Finding | undefined {
  const messages = events.filter(matcher(check.sequence)).flatMap((event) => messageOf(event) ?? []);
  const [actual, wanted] =
    'keys' in check ? [messages.map(({ routingKey }) => routingKey), check.keys] : [messages.map(bodyOf), check.bodies];
  return isSame(actual, wanted) ? undefined : { fault: 'other-sequence', actual };
}
