import { createMessage } from '../../amqp/message';
import { type FieldTable, int64 } from '../../amqp/table';
import type { DeathReason } from '../../insight/events';
import type { Death, Envelope } from '../envelope';
import type { Route } from '../exchanges/route';
import type { Queue } from './queue';

export function deathTable(death: Death): FieldTable {
  const { count, reason, queue, time, exchange, routingKeys, originalExpiration } = death;
  return {
    ...(originalExpiration !== undefined && { 'original-expiration': originalExpiration }),
    count: int64(count),
    reason,
    queue,
    time: { '!': 'timestamp', value: time },
    exchange,
    'routing-keys': routingKeys,
  };
}

const summary = (which: 'first' | 'last', { queue, reason, exchange }: Death): FieldTable => ({
  [`x-${which}-death-exchange`]: exchange,
  [`x-${which}-death-queue`]: queue,
  [`x-${which}-death-reason`]: reason,
});

const withoutFirst = (keys: readonly string[], key: string): readonly string[] =>
  keys.includes(key) ? keys.toSpliced(keys.indexOf(key), 1) : keys;

/** Dying again in the same queue for the same reason only raises that record's count, and moves it to the front. */
function withDeath(deaths: readonly Death[], death: Death): Death[] {
  const earlier = deaths.find(({ queue, reason }) => queue === death.queue && reason === death.reason);
  return [earlier ? { ...earlier, count: earlier.count + 1 } : death, ...deaths.filter((other) => other !== earlier)];
}

/** The message as it is published again to `exchange`, with its death on record. */
export function asDeadLetter(
  envelope: Envelope,
  queue: Queue,
  exchange: string,
  reason: DeathReason,
  time: number,
): Envelope {
  const { message, routingKeys, blindKeys } = envelope;
  // The expiration goes, or the message would expire again in the next queue.
  const { expiration, ...properties } = message.properties;
  const death: Death = {
    queue: queue.name,
    reason,
    count: 1,
    time,
    exchange: message.exchange,
    routingKeys: blindKeys.reduce(withoutFirst, routingKeys),
    originalExpiration: expiration,
  };
  const deaths = withDeath(envelope.deaths ?? [], death);
  const headers = {
    ...properties.headers,
    'x-death': deaths.map(deathTable),
    ...(!envelope.deaths && summary('first', death)),
    ...summary('last', death),
  };
  const key = queue.config.deadLetterRoutingKey;
  return {
    message: createMessage({
      ...message,
      exchange,
      routingKey: key ?? message.routingKey,
      properties: { ...properties, headers },
    }),
    routingKeys: key === undefined ? routingKeys : [key],
    blindKeys,
    deaths,
    deliveryCount: envelope.deliveryCount,
  };
}

/** Whether going to `queue` would close a loop in which no client ever rejected the message. */
function closesCycle({ deaths = [] }: Envelope, queue: string): boolean {
  const last = deaths.findIndex((death) => death.queue === queue);
  return last >= 0 && deaths.slice(0, last + 1).every(({ reason }) => reason !== 'rejected');
}

/** Those of the destinations to which a dead letter may go. */
export const outsideCycles = (envelope: Envelope, { destinations }: Route): Route['destinations'] =>
  destinations.filter(({ queue }) => !closesCycle(envelope, queue.name));
