import type { Entry } from './entry';
import type { Step } from './queue-type';

export interface TtlTimer {
  /** When the earliest `expire` command that is on its way will arrive. */
  expiryDueMs: number | undefined;
}

export const hasExpired = (entry: Entry, nowMs: number): boolean =>
  entry.expiresAtMs !== undefined && entry.expiresAtMs <= nowMs;

/** Only the head has a timer, so a short TTL waits behind a longer one. */
export function watchHead(timer: TtlTimer, head: Entry | undefined, { nowMs, effects }: Step): void {
  const atMs = head?.expiresAtMs;
  const dueMs = timer.expiryDueMs;
  if (atMs === undefined || (dueMs !== undefined && dueMs > nowMs && dueMs <= atMs)) return;
  timer.expiryDueMs = atMs;
  effects.push({ type: 'set-timer', atMs, command: { type: 'expire' } });
}
