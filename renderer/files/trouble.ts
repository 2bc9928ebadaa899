import { HostGoneError } from '../host/calls';
import { notices } from '../state/notices.svelte';
import { t } from '../state/settings.svelte';

/** Tells the user that the host could not do its part. */
export function showTrouble(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  notices.show(error instanceof HostGoneError ? t('files.hostGone') : t('files.cannotKeep', { reason }), 'error');
}

/** Starts work that nobody waits for. */
export function attempt(work: Promise<unknown>): void {
  work.catch(showTrouble);
}
