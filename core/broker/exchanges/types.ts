import { type Refusal, preconditionFailed } from '../../amqp/errors';
import { assert } from '../../sim/assert';
import { direct } from './direct';
import type { ExchangeType } from './exchange-type';
import { fanout } from './fanout';
import { federationUpstream } from './federation-upstream';
import { headers } from './headers';
import { topic } from './topic';

const EXCHANGE_TYPES = new Map(
  Object.entries({ direct, fanout, topic, headers, 'x-federation-upstream': federationUpstream }),
);

/** RabbitMQ calls a type invalid, not unknown, if it has met the word elsewhere, as in a plugin that is switched off. */
const FAMILIAR_WORDS = ['', 'undefined', 'classic', 'quorum', 'stream', 'x-consistent-hash', 'x-random'];

export function checkExchangeType(name: string): Refusal {
  if (EXCHANGE_TYPES.has(name)) return undefined;
  if (name === 'x-local-random') return preconditionFailed(`Warren does not simulate the exchange type '${name}'`);
  return preconditionFailed(`${FAMILIAR_WORDS.includes(name) ? 'invalid' : 'unknown'} exchange type '${name}'`);
}

export function exchangeType(name: string): ExchangeType {
  const type = EXCHANGE_TYPES.get(name);
  assert(type, `an exchange of the unknown type ${name} was declared`);
  return type;
}
