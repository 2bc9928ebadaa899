import { MISHAPS, type Mishaps } from '../../core/present/bridge';
import { wordUnkept } from '../../core/present/file-failures';
import { HostError, HostGoneError } from '../host/calls';
import { notices } from '../state/notices.svelte';
import { t } from '../state/settings.svelte';
import { dialogs } from './dialogs.svelte';

const REMIND_AFTER_MS = 5 * 60_000;

const lastShownAtMs = new Map<string, number>();

function wordTrouble(error: unknown): string {
  if (error instanceof HostGoneError) return t('files.hostGone');
  if (error instanceof HostError && error.unkept) return wordUnkept(t, error.unkept);
  return t('files.failed', { reason: error instanceof Error ? error.message : String(error) });
}

/** Tells the user that the host could not do its part. */
export function showTrouble(error: unknown): void {
  notices.show(wordTrouble(error), 'error');
}

/** For what the window keeps unasked. A full disk fails at every edit, and one notice in a while is enough. */
export function showStandingTrouble(error: unknown): void {
  const text = wordTrouble(error);
  if (performance.now() - (lastShownAtMs.get(text) ?? -Infinity) < REMIND_AFTER_MS) return;
  lastShownAtMs.set(text, performance.now());
  notices.show(text, 'error');
}

/** Starts work that nobody waits for. */
export function attempt(work: Promise<unknown>): void {
  work.catch(showTrouble);
}

export function reportMishaps(mishaps: Mishaps): void {
  const lines = MISHAPS.flatMap(
    (mishap) => mishaps[mishap]?.map((path) => t(`files.mishap.${mishap}`, { path })) ?? [],
  );
  if (lines.length === 0) return;
  dialogs.show({ type: 'report', title: t('files.mishap.title'), lines, footnote: t('files.mishap.footnote') });
}
