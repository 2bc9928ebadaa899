import { weightOf } from '../amqp/message';
import { recall, remember } from '../sim/recent';
import type { DetailOf, EventDetail } from './events';
import { type Entry, type Ledger, type Outcome, heldCopies } from './ledger-state';
import { noteProgress, progressOf, wasOvertaken } from './repeats';
import { addTally, takeTally } from './tallies';
import { type Verdict, lost, refused, verdictOnDiscard, verdictOnDrop, verdictOnResend } from './verdicts';

export function account(ledger: Ledger, event: EventDetail, eventId: number): void {
  ledger.eventId = eventId;
  const before = heldCopies(ledger);
  count(ledger, event);
  const added = heldCopies(ledger) - before;
  if (added !== 0 && 'message' in event) ledger.heldBytes += added * weightOf(event.message);
}

function count(ledger: Ledger, event: EventDetail): void {
  switch (event.type) {
    case 'published':
      if (event.parked) ledger.parked.add(event.message.id);
      else ledger.totals.published++;
      if (event.resend) makeGood(ledger, event, event.resend.messageId);
      ledger.publishedBytes += weightOf(event.message);
      addCopies(ledger, 'waiting', 1);
      if (event.confirms) ledger.unconfirmed.set(event.message.id, true);
      if (event.transactional) ledger.uncommitted.add(event.message.id);
      break;
    case 'uncommitted':
      ledger.uncommitted.add(event.message.id);
      break;
    case 'confirmed':
      if (event.byCommit) ledger.uncommitted.delete(event.message.id);
      else if (!event.message.hop) ledger.unconfirmed.delete(event.message.id);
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
    case 'revived':
      // More work on what was processed is a duplicate. Anything else has come back as one more copy.
      if (event.wasProcessed) entryOf(ledger, event.copyId).outcome = 'processed';
      else addCopies(ledger, 'waiting', 1);
      break;
    case 'received':
      accountReceipt(ledger, event);
      break;
    case 'delivered':
    case 'worked':
    case 'skipped':
    case 'parked':
    case 'relayed':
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

function move(ledger: Ledger, entry: Entry, outcome: Outcome): void {
  const { totals } = ledger;
  if (entry.readers && outcome === 'processed' && entry.outcome !== outcome) ledger.retainedCount++;
  totals[entry.outcome]--;
  totals[outcome]++;
  entry.outcome = outcome;
}

/** Ends a message that reached no queue. */
function turnAway(
  ledger: Ledger,
  event: DetailOf<'discarded' | 'returned' | 'routed'>,
  verdict: Verdict | 'moved',
): void {
  if (verdict === 'moved') return addCopies(ledger, 'waiting', -1);
  ledger.totals.waiting--;
  ledger.parked.delete(event.message.id);
  condemn(ledger, event, event.type === 'discarded' ? event.client : event.message.exchange, verdict);
}

function condemn(ledger: Ledger, event: Parameters<typeof addTally>[1], where: string, given: Verdict): void {
  const place = (given.outcome === 'lost' ? given.place : undefined) ?? where;
  const { message } = event;
  const ifResent = message.origin?.kept ? verdictOnResend(given) : undefined;
  const losses = ifResent && (recall(ledger.losses, message.id) ?? []);
  const verdict = ifResent && losses === 'resent' ? ifResent : given;
  ledger.totals[verdict.outcome]++;
  const tallyKey = addTally(ledger, event, place, verdict);
  if (!losses || losses === 'resent') return;
  remember(ledger.losses, message.id, [...losses, { place, verdict, tallyKey }]);
}

/** A loss that the publisher has noticed is one no more. */
function makeGood(ledger: Ledger, event: DetailOf<'published'>, earlierId: number): void {
  const losses = recall(ledger.losses, earlierId) ?? [];
  remember(ledger.losses, earlierId, 'resent');
  for (const loss of losses === 'resent' ? [] : losses) {
    ledger.totals[loss.verdict.outcome]--;
    takeTally(ledger.tallies, loss.tallyKey);
    condemn(ledger, event, loss.place, verdictOnResend(loss.verdict) ?? loss.verdict);
  }
}

function accountRouting(ledger: Ledger, event: DetailOf<'routed'>): void {
  const { copies, deadLetterOf } = event;
  const [first] = copies;
  const earlierId = deadLetterOf?.copyId ?? event.releaseOf;
  if (earlierId === undefined) {
    if (first) addCopies(ledger, 'waiting', copies.length - 1);
    else if (!event.mandatory) turnAway(ledger, event, lost('unroutable'));
    if (first && ledger.parked.delete(event.message.id)) move(ledger, entryOf(ledger, first.copyId), 'deadLettered');
    return;
  }
  if (!first) return;
  // The first copy carries on the one that died, or that waited.
  const entry = entryOf(ledger, earlierId);
  if (entry.heldCount === 0) ledger.entries.delete(earlierId);
  else (entry.aliases ??= [earlierId]).push(first.copyId);
  entry.copyId = first.copyId;
  ledger.entries.set(first.copyId, entry);
  const outcome = deadLetterOf || entry.outcome !== 'waiting' ? 'deadLettered' : 'waiting';
  addCopies(ledger, outcome, copies.length - 1);
  for (const { copyId } of copies.slice(1)) entryOf(ledger, copyId).outcome = outcome;
}

function entryOf({ entries }: Ledger, copyId: number): Entry {
  let entry = entries.get(copyId);
  if (!entry) {
    entry = {
      copyId,
      aliases: undefined,
      outcome: 'waiting',
      heldCount: 0,
      verdict: undefined,
      receivedFrom: undefined,
      readers: undefined,
    };
    entries.set(copyId, entry);
  }
  return entry;
}

type CopyEvent = DetailOf<
  | 'delivered'
  | 'worked'
  | 'skipped'
  | 'parked'
  | 'relayed'
  | 'settled'
  | 'abandoned'
  | 'acked'
  | 'dead-lettered'
  | 'dropped'
>;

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
    case 'skipped':
      if (event.mistaken) entry.verdict = lost('mistaken');
      else if (event.byFlag && entry.outcome !== 'processed') entry.verdict = lost('flagged');
      else accountSkip(ledger, entry, event);
      if (event.noAck) entry.heldCount--;
      break;
    case 'parked':
      entry.verdict = 'moved';
      addTally(ledger, event, event.queue, { outcome: 'deadLettered', cause: 'parked' });
      break;
    case 'relayed':
      addCopies(ledger, 'waiting', 1);
      if (entry.readers) move(ledger, entry, 'processed');
      entry.verdict = 'moved';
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
      addTally(ledger, event, event.queue, { outcome: 'deadLettered', cause: event.reason });
      break;
    case 'dropped':
      entry.copyId = undefined;
      if (entry.verdict !== 'moved') entry.verdict = verdictOnDrop(ledger, entry, event);
  }
  // A client can still finish with a copy that the broker has dropped, so the verdict waits for both.
  if (entry.heldCount > 0) return;
  if (entry.aliases) dropAliases(ledger, entry);
  if (entry.copyId === event.copyId) return;
  ledger.entries.delete(event.copyId);
  if (entry.copyId !== undefined) return;
  close(ledger, entry, event);
  if (entry.readers && entry.outcome === 'processed') ledger.retainedCount--;
}

function dropAliases({ entries }: Ledger, entry: Entry): void {
  for (const id of entry.aliases ?? []) if (id !== entry.copyId) entries.delete(id);
  entry.aliases = undefined;
}

function accountReceipt(ledger: Ledger, event: DetailOf<'received'>): void {
  const entry = entryOf(ledger, event.copyId);
  const reader = entry.readers && event.client;
  const progress = progressOf(ledger.history, event, reader);
  const isAgain = entry.readers ? entry.readers.includes(event.client) : entry.receivedFrom === event.queue;
  if (isAgain || progress) ledger.totals.repeated++;
  if (!progress) noteProgress(ledger.history, event, reader, 'received');
  entry.receivedFrom = event.queue;
}

function accountWork(ledger: Ledger, entry: Entry, event: DetailOf<'worked'>): void {
  const { totals, history } = ledger;
  const { readers } = entry;
  const reader = readers && event.client;
  const isAgain = readers ? readers.includes(event.client) : entry.outcome === 'processed';
  if (isAgain || progressOf(history, event, reader) === 'processed') {
    totals.duplicated++;
    const cause = !isAgain ? 'resent' : readers ? 'stream-reread' : 'ack-never-arrived';
    addTally(ledger, event, event.queue, { outcome: 'duplicated', cause });
  } else if (wasOvertaken(history, event, reader)) {
    totals.reordered++;
    const { origin, routingKey } = event.message;
    // A producer without keys leaves the key to its target.
    const key = origin && origin.key !== '' ? origin.key : routingKey;
    addTally(ledger, event, event.queue, { outcome: 'reordered', cause: 'overtaken', key });
  }
  noteProgress(history, event, reader, 'processed');
  if (!isAgain) readers?.push(event.client);
  move(ledger, entry, 'processed');
}

function accountSkip(ledger: Ledger, entry: Entry, event: DetailOf<'skipped'>): void {
  ledger.totals.skipped++;
  addTally(ledger, event, event.client, { outcome: 'skipped', cause: 'seen' });
  move(ledger, entry, 'processed');
}

const CLIENT_FAULTS = new Set<Verdict['cause']>(['failed', 'abandoned', 'mistaken', 'flagged']);

function close(ledger: Ledger, entry: Entry, event: CopyEvent): void {
  if (entry.outcome !== 'waiting' && entry.outcome !== 'deadLettered') return;
  const { verdict } = entry;
  // Nothing is missed with a spare copy of a message whose work has been done.
  if (!verdict || progressOf(ledger.history, event) === 'processed') move(ledger, entry, 'processed');
  else if (verdict === 'moved') addCopies(ledger, entry.outcome, -1);
  else {
    ledger.totals[entry.outcome]--;
    entry.outcome = verdict.outcome;
    const byClient = 'client' in event && CLIENT_FAULTS.has(verdict.cause);
    condemn(ledger, event, byClient ? event.client : event.queue, verdict);
  }
}
