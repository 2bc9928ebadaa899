import type { Hop } from '../amqp/message';
import type { DropCause, DetailOf } from './events';
import type { Entry, Ledger } from './ledger-state';
import type { LossCause, RefusalCause } from './views';

// Whether a copy that ends unprocessed was lost or refused: that is, whether its publisher can know.

export type Verdict =
  { outcome: 'lost'; cause: LossCause; place?: string } | { outcome: 'refused'; cause: RefusalCause };

export const lost = (cause: LossCause): Verdict => ({ outcome: 'lost', cause });
export const refused = (cause: RefusalCause): Verdict => ({ outcome: 'refused', cause });

/** What a verdict turns into once the publisher has sent the message again. None if that does not make up for it. */
export function verdictOnResend({ outcome, cause }: Verdict): Verdict | undefined {
  if (cause === 'nacked') return refused('nacked-resent');
  return outcome === 'lost' || cause === 'unconfirmed' ? refused('resent') : undefined;
}

/** What a shovel or a link published was not taken. That is a loss only once the source has let go of its own copy. */
function verdictOnHop({ entries }: Ledger, { by, ackMode, copyId }: Hop, cause: LossCause): Verdict | 'moved' {
  const verdict: Verdict = ackMode === 'on-confirm' ? lost(cause) : { outcome: 'lost', cause: ackMode, place: by };
  const source = entries.get(copyId);
  if (!source || source.readers || (source.verdict !== 'moved' && ackMode !== 'on-confirm')) return verdict;
  source.verdict = verdict;
  return 'moved';
}

export function verdictOnDiscard(ledger: Ledger, { message, cause }: DetailOf<'discarded'>): Verdict | 'moved' {
  const uncommitted = ledger.uncommitted.delete(message.id);
  if (cause === 'rolled-back' || cause === 'uncommitted') return refused(cause);
  if (message.hop) return verdictOnHop(ledger, message.hop, cause === 'channel-error' ? 'channel-closed' : cause);
  const unconfirmed = ledger.unconfirmed.delete(message.id);
  if (cause === 'channel-error') return refused(cause);
  if (uncommitted) return refused('uncommitted');
  return unconfirmed ? refused('unconfirmed') : lost(cause);
}

const NOT_TAKEN = new Set<DropCause>(['queue-full', 'node-down', 'queue-down']);
const NEVER_CONFIRMED = new Set<DropCause>([
  'node-down',
  'queue-down',
  'no-majority',
  'unsynchronised-mirror',
  'split-brain',
  'transient-message',
  'transient-queue',
]);

/** After any other drop the confirm still comes, as an ack, so the publisher cannot know. */
export function verdictOnDrop(
  ledger: Ledger,
  entry: Entry,
  { message, cause }: DetailOf<'dropped'>,
): Verdict | 'moved' {
  if (message.hop) return NOT_TAKEN.has(cause) ? verdictOnHop(ledger, message.hop, cause) : lost(cause);
  const uncommitted = entry.outcome === 'waiting' && ledger.uncommitted.has(message.id);
  if (uncommitted && (cause === 'queue-full' || NEVER_CONFIRMED.has(cause))) return refused('commit-failed');
  const unconfirmed = entry.outcome === 'waiting' && ledger.unconfirmed.has(message.id);
  if (unconfirmed && cause === 'queue-full') return refused('nacked');
  return unconfirmed && NEVER_CONFIRMED.has(cause) ? refused('unconfirmed') : lost(cause);
}
