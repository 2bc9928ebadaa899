import { assert } from '../../sim/assert';
import { consistentHash } from './consistent-hash';
import { delayed } from './delayed';
import { direct } from './direct';
import type { ExchangeTraits, ExchangeType } from './exchange-type';
import { fanout } from './fanout';
import { federationUpstream } from './federation-upstream';
import { headers } from './headers';
import { topic } from './topic';

/** In the order in which the inspector offers them. */
export const ROUTING_TYPES: readonly ExchangeType[] = [
  direct,
  fanout,
  topic,
  headers,
  consistentHash,
  federationUpstream,
];

export const EXCHANGE_TYPES: readonly ExchangeTraits[] = [...ROUTING_TYPES, delayed];

export const traitsOf = (name: string | undefined): ExchangeTraits | undefined =>
  EXCHANGE_TYPES.find((type) => type.name === name);

export function exchangeType(name: string): ExchangeType {
  const type = ROUTING_TYPES.find((each) => each.name === name);
  assert(type, `an exchange of the unknown type ${name} was declared`);
  return type;
}
