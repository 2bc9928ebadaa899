import type { Run } from './state';

/** A run goes no further with more than this in its queues, as it would soon be out of memory. */
export const MAX_BACKLOG = { copies: 2_000_000, gigabytes: 1 };

export function isOverfull({ world }: Run): boolean {
  const { totals, entries, publishedBytes } = world.trace.ledger;
  // A stream keeps what has been processed, and the ledger an entry for each.
  const copies = Math.max(totals.waiting + totals.deadLettered, entries.size);
  // By the average body. Copies of one message share theirs.
  const bytes = publishedBytes * Math.min(copies / totals.published, 1);
  return copies > MAX_BACKLOG.copies || bytes > MAX_BACKLOG.gigabytes * 1e9;
}
