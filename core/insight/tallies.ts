import type { Message } from '../amqp/message';
import { messageRef } from './event-view';
import type { Tally, TallyReason } from './views';

/** One for each outcome, cause and place, in the order that they first happened. */
export type Tallies = Map<string, Tally>;

/** Clients can make up names without end. Beyond this many tallies, new places and keys are counted together. */
export const MAX_TALLIES = 2000;
const OTHERS = '…';

const tallyKey = (vhost: string, place: string, reason: TallyReason): string =>
  JSON.stringify([reason.outcome, reason.cause, vhost, place, 'key' in reason && reason.key]);

/** Gives the key of the tally that has counted it. */
export function addTally(
  ledger: { tallies: Tallies; eventId: number },
  event: { vhost: string; message: Message },
  place: string,
  reason: TallyReason,
): string {
  const { tallies, eventId } = ledger;
  const { vhost, message } = event;
  const key = tallyKey(vhost, place, reason);
  if (tallies.size >= MAX_TALLIES && !tallies.has(key) && place !== OTHERS) {
    return addTally(ledger, event, OTHERS, 'key' in reason ? { ...reason, key: OTHERS } : reason);
  }
  const count = (tallies.get(key)?.count ?? 0) + 1;
  tallies.set(key, { vhost, place, count, example: { eventId, message: messageRef(message) }, ...reason });
  return key;
}

export function takeTally(tallies: Tallies, key: string): void {
  const tally = tallies.get(key);
  if (tally && tally.count > 1) tallies.set(key, { ...tally, count: tally.count - 1 });
  else tallies.delete(key);
}
