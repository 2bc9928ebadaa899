import { type Message, withProperties } from '../amqp/message';
import { fieldOf, isList } from '../amqp/table';
import type { DeathReason } from '../insight/events';

/** How often a message has died in one queue for one reason. */
export interface Death {
  readonly queue: string;
  readonly reason: DeathReason;
  readonly count: number;
  readonly atMs: number;
  readonly exchange: string;
  readonly routingKeys: readonly string[];
  readonly originalExpiration: string | undefined;
}

/** A message with what the broker knows about it and a client cannot set. */
export interface Envelope {
  readonly message: Message;
  /** The routing key, then the CC keys, then the BCC keys. */
  readonly routingKeys: readonly string[];
  /** How many of those are BCC keys. */
  readonly blindCount: number;
  /** The latest first. */
  readonly deaths: readonly Death[];
  /** The deliveries from quorum queues that have failed. */
  readonly deliveryCount: number;
}

const NONE: readonly never[] = Object.freeze([]);

function keysIn({ properties }: Message, header: 'CC' | 'BCC'): readonly string[] {
  const keys = fieldOf(properties.headers, header);
  return isList(keys) ? keys.filter((key) => typeof key === 'string') : NONE;
}

function withoutBcc(message: Message): Message {
  const { headers } = message.properties;
  if (headers?.BCC === undefined) return message;
  const shown = Object.entries(headers).filter(([name]) => name !== 'BCC');
  return withProperties(message, { ...message.properties, headers: Object.fromEntries(shown) });
}

export function envelop(message: Message): Envelope {
  const { routingKey, properties } = message;
  const blind = keysIn(message, 'BCC');
  return {
    message: withoutBcc(message),
    routingKeys: properties.headers ? [routingKey, ...keysIn(message, 'CC'), ...blind] : [routingKey],
    blindCount: blind.length,
    deaths: NONE,
    deliveryCount: 0,
  };
}
