import { IdMap } from '../sim/id-map';
import { type Recent, createRecent } from '../sim/recent';
import { type History, createHistory } from './repeats';
import type { Tallies } from './tallies';
import type { Verdict } from './verdicts';
import type { LedgerView, Totals } from './views';

export type Outcome = 'processed' | 'waiting' | 'deadLettered' | 'refused' | 'lost';

/** A copy that has been delivered or dead-lettered. The others are all alike, and only counted. */
export interface Entry {
  /** Its id in the queue that has it now; none once the broker has let go of it. */
  copyId: number | undefined;
  /** All its ids, if it was dead-lettered while a client held it under one of them. */
  aliases: number[] | undefined;
  outcome: Outcome;
  /** How many of its deliveries are with clients, or on their way there. */
  heldCount: number;
  /** What becomes of it if it ends unprocessed; with none, an ack makes it processed. If `moved`, another copy stands for it. */
  verdict: Verdict | 'moved' | undefined;
  /** The queue that a consumer last received it from. */
  receivedFrom: string | undefined;
  /** For a copy in a stream, the clients that have processed it. */
  readers: string[] | undefined;
}

interface Loss {
  place: string;
  verdict: Verdict;
  tallyKey: string;
}

/** What has become of every copy, folded from the trace as it is written. docs/reference/runs.md has the words. */
export interface Ledger {
  /** The last event that it has taken in. */
  eventId: number;
  totals: Totals;
  publishedBytes: number;
  /** The copies that have been processed, and that a stream still has. */
  retainedCount: number;
  /** The weight of all the copies that the broker holds. */
  heldBytes: number;
  tallies: Tallies;
  entries: IdMap<Entry>;
  /** The messages whose publisher still waits for a confirm. */
  unconfirmed: IdMap<true>;
  /** The messages of transactions whose commit has not been answered. */
  uncommitted: Set<number>;
  /** The messages on their way to a parking queue. */
  parked: Set<number>;
  /** For a message that its publisher may send again: its copies that were not kept, or that it has been sent again. */
  losses: Recent<number, readonly Loss[] | 'resent'>;
  history: History;
}

export const createLedger = (): Ledger => ({
  eventId: 0,
  totals: {
    published: 0,
    copies: 0,
    processed: 0,
    waiting: 0,
    deadLettered: 0,
    refused: 0,
    lost: 0,
    repeated: 0,
    duplicated: 0,
    skipped: 0,
    reordered: 0,
  },
  publishedBytes: 0,
  retainedCount: 0,
  heldBytes: 0,
  tallies: new Map(),
  entries: new IdMap(),
  unconfirmed: new IdMap(),
  uncommitted: new Set(),
  parked: new Set(),
  losses: createRecent(),
  history: createHistory(),
});

export const heldCopies = ({ totals, retainedCount }: Ledger): number =>
  totals.waiting + totals.deadLettered + retainedCount;

export const totalsOf = (ledger: Ledger): Totals => ({ ...ledger.totals });

export const ledgerView = (ledger: Ledger): LedgerView => ({
  totals: totalsOf(ledger),
  tallies: [...ledger.tallies.values()],
});
