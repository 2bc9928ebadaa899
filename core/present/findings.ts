import type { Counted } from '../course/judging/counted';
import type { Failure, Finding, Measure, Miscount, ProbeView, Stop, GoalVerdict } from '../course/views';
import type { Translate } from './language';
import { formatDuration } from './units';

function withUnit(amount: number, measure: Measure): string {
  if (measure === 'percentBusy') return `${amount}%`;
  return measure === 'elapsed' || measure === 'longestGap' ? formatDuration(amount) : String(amount);
}

function describeCount({ subject, details, withinMs }: Counted, actual: number, t: Translate): string {
  const time = withinMs === undefined ? [] : [t('measures.within', { time: formatDuration(withinMs) })];
  const narrowing = [...details, ...time].join(', ');
  const words = { subject: t(`measures.subject.${subject}`), narrowing, actual };
  return t(narrowing ? 'measures.countedSome' : 'measures.counted', words);
}

function describeReading({ measure, actual, counted, place = '', windowMs = 0 }: Miscount, t: Translate): string {
  if (counted) return describeCount(counted, actual, t);
  const hasNoPlace = !place && /^most|held|working/.test(measure);
  return t(hasNoPlace ? 'measures.none' : `measures.${measure}`, {
    actual: withUnit(actual, measure),
    place,
    window: formatDuration(windowMs),
  });
}

function describeMiscount(miscount: Miscount, t: Translate): string {
  const { fault, measure, limit } = miscount;
  const verdict = fault === 'too-many' && limit === 0 ? 'unwanted' : fault;
  return t(`measures.${verdict}`, { measured: describeReading(miscount, t), limit: withUnit(limit, measure) });
}

/** What is wrong, without the probe's journey. */
export function headlineOf(finding: Finding, t: Translate): string {
  if (finding.fault === 'not-sent') return t(finding.isByKey ? 'learn.fault.key-not-sent' : 'learn.fault.not-sent');
  if (finding.fault === 'other-sequence') {
    return t('learn.fault.other-sequence', { actual: JSON.stringify(finding.actual) });
  }
  if (finding.fault === 'never') return t('measures.never');
  if ('measure' in finding) {
    const { reply } = finding;
    const headline = describeMiscount(finding, t);
    return reply === undefined ? headline : t('measures.reply', { finding: headline, reply });
  }
  return t(`learn.fault.${finding.fault}`, { count: finding.faultyCount, total: finding.total });
}

export const nameProbe = ({ body, routingKey }: ProbeView, t: Translate): string =>
  t(routingKey === '' ? 'learn.probe.keyless' : 'learn.probe.keyed', { body, routingKey });

export const describeStop = ({ what, place }: Stop, t: Translate): string => t(`learn.stop.${what}`, { place });

/** What ends the probe's journey, where it missed the place that it was meant for. */
export function describeUnreached(finding: Finding, t: Translate): string | undefined {
  const places = ('unreached' in finding ? finding.unreached : undefined) ?? [];
  return places.length > 0 ? t('learn.probe.unreached', { places: places.join(' / ') }) : undefined;
}

/** On one line, for the command line. */
export function describeFinding(finding: Finding, t: Translate): string {
  if (!('probe' in finding)) return headlineOf(finding, t);
  const stops = finding.probe.stops.map((stop) => `${describeStop(stop, t)} (${formatDuration(stop.afterMs)})`);
  return `${headlineOf(finding, t)} ${nameProbe(finding.probe, t)} ${stops.concat(describeUnreached(finding, t) ?? []).join('; ')}`;
}

/** Which of several rounds or fault runs a check failed in. */
export function occasionOf({ node, profile, faultRun }: Failure, t: Translate): string | undefined {
  if (faultRun !== undefined) return t('learn.incident.inRun', { number: faultRun });
  const parts = [profile && t('measures.profile', { profile }), node && t('learn.goal.struck', { node })];
  return parts.filter(Boolean).join(' ') || undefined;
}

const describeFailure = (failure: Failure, t: Translate): string =>
  [`[${failure.id}]`, occasionOf(failure, t) ?? [], describeFinding(failure.finding, t)].flat().join(' ');

export function describeVerdict(verdict: GoalVerdict, t: Translate): string {
  switch (verdict.outcome) {
    case 'failed':
      return verdict.failures.map((failure) => describeFailure(failure, t)).join(' ');
    case 'client-missing':
      return t('learn.verdict.client-missing', { client: verdict.client });
    case 'discarded':
      return t('learn.verdict.discarded', { queue: verdict.queue, count: verdict.count });
    default:
      return t(`learn.verdict.${verdict.outcome}`);
  }
}
