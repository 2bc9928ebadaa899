import { type Advice, isRearranged } from '../../core';
import { plainText } from '../../core/present/phrase';
import { wordAdvice } from '../../core/present/advice';
import { Judgement } from '../drawer/judging.svelte';
import { excursion } from '../state/excursion.svelte';
import { notices } from '../state/notices.svelte';
import { ask } from '../state/questions.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { time } from '../state/time.svelte';
import { workspace } from '../state/workspace.svelte';

/** The review of the lab that the user works on, which stays theirs while a demonstration is shown. */
class Review {
  readonly #judgement = new Judgement<Advice[]>();

  get findings(): Advice[] | undefined {
    return this.#judgement.verdict;
  }

  follow(): void {
    this.#judgement.follow((lab) => ask('advice', { lab }));
  }

  async fix(findings: readonly Advice[]): Promise<void> {
    const document = workspace.ownDocument;
    const { lab } = document;
    const fixed = await ask('adviceFixed', { lab, ids: findings.map(({ id }) => id) });
    if (!isRearranged(lab, document.lab)) return;
    const { notes, positions } = document.lab;
    const edit = (): void => document.edit(() => ({ ...fixed, notes, positions }));
    if (excursion.title === undefined) time.atPresent(edit);
    else {
      edit();
      workspace.endExcursion();
    }
    notices.show(t('advice.fixed'));
  }

  async show(finding: Advice): Promise<void> {
    const showing = await ask('adviceShowing', { lab: workspace.ownDocument.lab, id: finding.id });
    if (!showing) {
      notices.show(t('advice.unshown'));
      return;
    }
    const { lab, journal, atMs, eventId, messageId } = showing;
    excursion.open({ title: plainText(wordAdvice(t, finding, finding.vhost)), lab, journal, atMs }, () => {
      workspace.showVhost(finding.vhost);
      if (messageId === undefined) selection.select([finding.subject]);
      else selection.selectMessage(messageId, eventId);
    });
  }
}

export const review = new Review();
