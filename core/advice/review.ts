import { change } from '../edits/outcome';
import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import type { Wording } from '../present/language';
import type { JournalEntry } from '../run/state';
import { playDemo } from './demo';
import { designsOf } from './design';
import type { Finding, Rule, Severity } from './rule';
import { type FindingCase, type FixName, RULES, type RuleName } from './rules';

interface Found extends Finding<FindingCase, FixName> {
  /** It stays the same while other parts of the lab change. */
  id: string;
  rule: RuleName;
  severity: Severity;
  lesson: string;
  vhost: string;
  /** What its rule has to say of it. */
  wording: { title: Wording; consequence: Wording; case: Wording; fix: Wording | undefined };
}

/** A finding as the window gets it. */
export interface Advice extends Omit<Found, 'fix' | 'demo'> {
  fix: FixName | undefined;
  canShow: boolean;
}

/** A run in which a finding's failure happens, and the moment at which it can be seen. */
export interface Showing {
  lab: Lab;
  journal: JournalEntry[];
  atMs: number;
  eventId: number;
  messageId: number | undefined;
  subject: ItemKey;
}

/** In the order of the rules. */
export function findingsIn(lab: Lab): Found[] {
  const designs = designsOf(lab);
  const found = new Map<string, Found>();
  for (const [name, rule] of Object.entries(RULES) as [RuleName, Rule<FindingCase, FixName>][]) {
    const { severity, lesson, title, consequence, cases, fixes, find } = rule;
    for (const design of designs) {
      for (const finding of find(design)) {
        const id = `${finding.case} ${finding.subject}`;
        if (found.has(id)) continue;
        const wording = { title, consequence, case: cases[finding.case], fix: finding.fix && fixes[finding.fix.name] };
        found.set(id, { ...finding, id, rule: name, severity, lesson, vhost: design.vhost.name, wording });
      }
    }
  }
  return [...found.values()];
}

export const review = (lab: Lab): Advice[] =>
  findingsIn(lab).map(({ fix, demo, ...rest }) => ({ ...rest, fix: fix?.name, canShow: demo !== undefined }));

/** The lab with the fixes of these findings, as one edit. */
export function withFixes(lab: Lab, ids: readonly string[]): Lab {
  const wanted = new Set(ids);
  const fixes = findingsIn(lab).flatMap(({ id, fix }) => (fix && wanted.has(id) ? [fix] : []));
  return change(lab, (draft) => fixes.forEach((fix) => fix.apply(draft)));
}

/** Nothing, if something else in this lab keeps the failure from happening. */
export function showingOf(lab: Lab, id: string): Showing | undefined {
  const finding = findingsIn(lab).find((each) => each.id === id);
  const demo = finding?.demo?.(lab);
  const event = finding && demo && playDemo(demo, finding.vhost);
  if (!event) return undefined;
  return {
    lab: demo.lab,
    journal: (demo.journal ?? []).filter(({ atMs }) => atMs <= event.atMs),
    atMs: event.atMs,
    eventId: event.id,
    messageId: 'message' in event ? event.message.id : undefined,
    subject: finding.subject,
  };
}
