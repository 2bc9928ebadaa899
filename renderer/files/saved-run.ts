import { type Lab, MAX_FILE_BYTES, type Update, byteLength, mayHoldPasswords, writeLab } from '../../core';
import { notices } from '../state/notices.svelte';
import { ask } from '../state/questions.svelte';
import { t } from '../state/settings.svelte';
import { current } from './current.svelte';
import { dialogs } from './dialogs.svelte';

/** The file for this lab and the live run, unless the run is too long. */
export async function writeWithRun(lab: Lab): Promise<{ text: string; isSensitive: boolean } | undefined> {
  const recording = await ask('recording', null);
  if (!recording) return undefined;
  const text = writeLab(lab, recording);
  return byteLength(text) <= MAX_FILE_BYTES ? { text, isSensitive: mayHoldPasswords(recording) } : undefined;
}

export function reportUnreplayable(reason: string): void {
  current.keepsRun = false;
  const [title, footnote] = [t('history.saved.cannot'), t('history.saved.labOpened')];
  dialogs.show({ type: 'report', title, lines: [reason], footnote });
}

export function announceReplay({ replayed }: Update): void {
  if (replayed === 'different') reportUnreplayable(t('history.saved.different'));
  else if (replayed) notices.show(t(`history.saved.${replayed}`));
}
