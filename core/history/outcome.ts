import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Run } from '../run/run';

// Files keep this hash, so it must not change with the way the world is laid out. It takes only what a user can read.

const PREFIX = 'outcome:';
/** Without the prefix it is of the whole state, as one release had it in memory. No other can compute that. */
const STATE_HASH = /^[\da-f]{64}$/;

export function hashOutcome({ world }: Run): string {
  const { totals, tallies } = world.trace.ledger;
  const { published, processed, waiting, deadLettered, refused, lost, repeated, duplicated, reordered } = totals;
  const outcome = [
    [published, processed, waiting, deadLettered, refused, lost, repeated, duplicated, reordered],
    [...tallies.values()].map(({ outcome, cause, vhost, place, count }) => [outcome, cause, vhost, place, count]),
    [...world.clients].map(([name, { counts }]) => [name, counts.published, counts.received, counts.processed]),
  ];
  return PREFIX + bytesToHex(sha256(utf8ToBytes(JSON.stringify(outcome))));
}

export type Replayed = 'same' | 'different' | 'unchecked';

export function compareOutcome(run: Run, savedHash: string): Replayed {
  if (STATE_HASH.test(savedHash)) return 'unchecked';
  return hashOutcome(run) === savedHash ? 'same' : 'different';
}
