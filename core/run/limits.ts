import type { Run } from './state';

/** A run goes no further with more copies than this in its queues, as it would soon be out of memory. */
export const MAX_BACKLOG = 2_000_000;

export function isOverfull({ world }: Run): boolean {
  const { waiting, deadLettered } = world.trace.ledger.totals;
  return waiting + deadLettered > MAX_BACKLOG;
}
