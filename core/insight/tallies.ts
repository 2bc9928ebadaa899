import type { Message } from '../amqp/message';
import { messageRef } from './event-view';
import type { Tally, TallyReason } from './views';

/** One for each outcome, cause and place, in the order that they first happened. */
export type Tallies = Map<string, Tally>;

export const tallyKey = (vhost: string, place: string, reason: TallyReason): string =>
  JSON.stringify([reason.outcome, reason.cause, vhost, place, 'key' in reason && reason.key]);

export function addTally(
  tallies: Tallies,
  event: { id: number; vhost: string; message: Message },
  place: string,
  reason: TallyReason,
): void {
  const { id: eventId, vhost, message } = event;
  const key = tallyKey(vhost, place, reason);
  const count = (tallies.get(key)?.count ?? 0) + 1;
  tallies.set(key, { vhost, place, count, example: { eventId, message: messageRef(message) }, ...reason });
}

export function takeTally(tallies: Tallies, key: string): void {
  const tally = tallies.get(key);
  if (tally && tally.count > 1) tallies.set(key, { ...tally, count: tally.count - 1 });
  else tallies.delete(key);
}
