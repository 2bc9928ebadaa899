import type { Message } from '../amqp/message';
import { messageRef } from './event-view';
import type { Tally, TallyReason } from './views';

/** One for each outcome, cause and place, in the order that they first happened. */
export type Tallies = Map<string, Tally>;

export function addTally(
  tallies: Tallies,
  event: { id: number; vhost: string; message: Message },
  place: string,
  reason: TallyReason,
): void {
  const { id: eventId, vhost, message } = event;
  const key = JSON.stringify([reason.outcome, reason.cause, vhost, place]);
  const count = (tallies.get(key)?.count ?? 0) + 1;
  tallies.set(key, { vhost, place, count, example: { eventId, message: messageRef(message) }, ...reason });
}
