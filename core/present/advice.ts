import type { Advice } from '../advice/review';
import type { Translate, Wording } from './language';
import { type Phrase, namingVhost, phrase } from './phrase';

/** The findings of one rule, which share a title and a consequence. */
export interface AdviceGroup extends Pick<Advice, 'rule' | 'severity' | 'lesson'> {
  title: Wording;
  consequence: Wording;
  findings: Advice[];
}

export function groupAdvice(findings: readonly Advice[]): AdviceGroup[] {
  const groups = new Map<Advice['rule'], AdviceGroup>();
  for (const finding of findings) {
    const { rule, severity, lesson } = finding;
    const { title, consequence } = finding.wording;
    const group = groups.get(rule) ?? { rule, severity, lesson, title, consequence, findings: [] };
    group.findings.push(finding);
    groups.set(rule, group);
  }
  return [...groups.values()];
}

export const wordAdvice = (t: Translate, { wording, values, vhost }: Advice, shownVhost: string): Phrase =>
  namingVhost(t, phrase(t, wording.case, values), vhost, shownVhost);

export const wordFix = (t: Translate, { wording, values }: Advice): string | undefined =>
  wording.fix && t(wording.fix, values);
