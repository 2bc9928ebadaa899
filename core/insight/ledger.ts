import type { DropCause, EventOf, TraceEvent } from './events';
import { type Tallies, addTally } from './tallies';
import type { LedgerView, LossCause, RefusalCause, Totals } from './views';

type Outcome = 'processed' | 'waiting' | 'deadLettered' | 'refused' | 'lost';

type Verdict = { outcome: 'lost'; cause: LossCause } | { outcome: 'refused'; cause: RefusalCause };

/** A copy that has been delivered or dead-lettered. The others are all alike, and only counted. */
interface Entry {
  /** Its id in the queue that has it now; none once the broker has let go of it. */
  copyId: number | undefined;
  outcome: Outcome;
  /** How many of its deliveries are with clients, or on their way there. */
  heldCount: number;
  /** What becomes of it if it ends unprocessed; with none, an ack makes it processed. */
  verdict: Verdict | undefined;
  /** For a copy in a stream, the clients that have processed it. */
  readers: string[] | undefined;
}

/** What has become of every copy, folded from the trace as it is written. docs/ledger.md defines the words. */
export interface Ledger {
  totals: Totals;
  publishedBytes: number;
  tallies: Tallies;
  entries: Map<number, Entry>;
  /** The messages whose publisher still waits for a confirm. */
  unconfirmed: Set<number>;
}

export const createLedger = (): Ledger => ({
  totals: { published: 0, copies: 0, processed: 0, waiting: 0, deadLettered: 0, refused: 0, lost: 0, duplicated: 0 },
  publishedBytes: 0,
  tallies: new Map(),
  entries: new Map(),
  unconfirmed: new Set(),
});

export const totalsOf = (ledger: Ledger): Totals => ({ ...ledger.totals });

export const ledgerView = (ledger: Ledger): LedgerView => ({
  totals: totalsOf(ledger),
  tallies: [...ledger.tallies.values()],
});

const lost = (cause: LossCause): Verdict => ({ outcome: 'lost', cause });
const refused = (cause: RefusalCause): Verdict => ({ outcome: 'refused', cause });

export function account(ledger: Ledger, event: TraceEvent): void {
  switch (event.type) {
    case 'published':
      ledger.totals.published++;
      ledger.publishedBytes += event.message.bodyBytes;
      addCopies(ledger, 'waiting', 1);
      if (event.confirms) ledger.unconfirmed.add(event.message.id);
      break;
    case 'confirmed':
      ledger.unconfirmed.delete(event.message.id);
      break;
    case 'discarded':
      turnAway(ledger, event, verdictOnDiscard(ledger, event));
      break;
    case 'returned':
      turnAway(ledger, event, refused('returned'));
      break;
    case 'routed':
      accountRouting(ledger, event);
      break;
    case 'delivered':
    case 'worked':
    case 'settled':
    case 'abandoned':
    case 'acked':
    case 'dead-lettered':
    case 'dropped':
      accountCopy(ledger, event);
      break;
    default:
  }
}

function addCopies({ totals }: Ledger, outcome: Outcome, count: number): void {
  totals.copies += count;
  totals[outcome] += count;
}

function move({ totals }: Ledger, entry: Entry, outcome: Outcome): void {
  totals[entry.outcome]--;
  totals[outcome]++;
  entry.outcome = outcome;
}

function verdictOnDiscard(ledger: Ledger, { message, cause }: EventOf<'discarded'>): Verdict {
  const unconfirmed = ledger.unconfirmed.delete(message.id);
  if (cause === 'channel-error') return refused(cause);
  return unconfirmed ? refused('unconfirmed') : lost(cause);
}

/** Ends a message that reached no queue. */
function turnAway(ledger: Ledger, event: EventOf<'discarded' | 'returned' | 'routed'>, verdict: Verdict): void {
  ledger.totals.waiting--;
  ledger.totals[verdict.outcome]++;
  addTally(ledger.tallies, event, event.type === 'discarded' ? event.client : event.message.exchange, verdict);
}

function accountRouting(ledger: Ledger, event: EventOf<'routed'>): void {
  const { copies, deadLetterOf } = event;
  const [first] = copies;
  if (!deadLetterOf) {
    if (first) addCopies(ledger, 'waiting', copies.length - 1);
    else if (!event.mandatory) turnAway(ledger, event, lost('unroutable'));
    return;
  }
  if (!first) return;
  // The first copy carries on the one that died. A client may still hold that under its old id.
  const entry = entryOf(ledger, deadLetterOf.copyId);
  if (entry.heldCount === 0) ledger.entries.delete(deadLetterOf.copyId);
  entry.copyId = first.copyId;
  ledger.entries.set(first.copyId, entry);
  addCopies(ledger, 'deadLettered', copies.length - 1);
  for (const { copyId } of copies.slice(1)) entryOf(ledger, copyId).outcome = 'deadLettered';
}

function entryOf({ entries }: Ledger, copyId: number): Entry {
  let entry = entries.get(copyId);
  if (!entry) {
    entry = { copyId, outcome: 'waiting', heldCount: 0, verdict: undefined, readers: undefined };
    entries.set(copyId, entry);
  }
  return entry;
}

type CopyEvent = EventOf<'delivered' | 'worked' | 'settled' | 'abandoned' | 'acked' | 'dead-lettered' | 'dropped'>;

function accountCopy(ledger: Ledger, event: CopyEvent): void {
  // An ack can outlive the copy that it is about: in a stream, or in a queue that has been deleted.
  if (event.type === 'acked' && !ledger.entries.has(event.copyId)) return;
  const entry = entryOf(ledger, event.copyId);
  switch (event.type) {
    case 'delivered':
      entry.heldCount++;
      entry.verdict = undefined;
      if (event.because === 'stream') entry.readers ??= [];
      else if (event.noAck) entry.copyId = undefined;
      break;
    case 'worked':
      if (event.ok) accountWork(ledger, entry, event);
      else entry.verdict ??= lost('failed');
      if (event.noAck) entry.heldCount--;
      break;
    case 'settled':
      entry.heldCount--;
      break;
    case 'abandoned':
      entry.heldCount--;
      if (event.noAck) entry.verdict = lost('abandoned');
      break;
    case 'acked':
      if (!entry.readers) entry.copyId = undefined;
      break;
    case 'dead-lettered':
      if (entry.outcome === 'waiting') move(ledger, entry, 'deadLettered');
      addTally(ledger.tallies, event, event.queue, { outcome: 'deadLettered', cause: event.reason });
      break;
    case 'dropped':
      entry.copyId = undefined;
      entry.verdict = verdictOnDrop(
        event.cause,
        entry.outcome === 'waiting' && ledger.unconfirmed.has(event.message.id),
      );
  }
  // A client can still finish with a copy that the broker has dropped, so the verdict waits for both.
  if (entry.heldCount > 0 || entry.copyId === event.copyId) return;
  ledger.entries.delete(event.copyId);
  if (entry.copyId === undefined) close(ledger, entry, event);
}

function accountWork(ledger: Ledger, entry: Entry, event: EventOf<'worked'>): void {
  const { readers } = entry;
  if (readers ? readers.includes(event.client) : entry.outcome === 'processed') {
    ledger.totals.duplicated++;
    const cause = readers ? 'stream-reread' : 'ack-never-arrived';
    addTally(ledger.tallies, event, event.queue, { outcome: 'duplicated', cause });
  } else {
    readers?.push(event.client);
    move(ledger, entry, 'processed');
  }
}

const NEVER_CONFIRMED = new Set<DropCause>(['node-down', 'transient-message', 'transient-queue']);

/** After any other drop the confirm still comes, as an ack, so the publisher cannot know. */
function verdictOnDrop(cause: DropCause, unconfirmed: boolean): Verdict {
  if (unconfirmed && cause === 'queue-full') return refused('nacked');
  return unconfirmed && NEVER_CONFIRMED.has(cause) ? refused('unconfirmed') : lost(cause);
}

function close(ledger: Ledger, entry: Entry, event: CopyEvent): void {
  if (entry.outcome !== 'waiting' && entry.outcome !== 'deadLettered') return;
  const { verdict } = entry;
  move(ledger, entry, verdict?.outcome ?? 'processed');
  if (!verdict) return;
  const byClient = 'client' in event && (verdict.cause === 'failed' || verdict.cause === 'abandoned');
  addTally(ledger.tallies, event, byClient ? event.client : event.queue, verdict);
}
