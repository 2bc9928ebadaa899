import { assert } from '../../sim/assert';
import { direct } from './direct';
import type { ExchangeType } from './exchange-type';
import { fanout } from './fanout';
import { headers } from './headers';
import { topic } from './topic';

const EXCHANGE_TYPES = new Map(Object.entries({ direct, fanout, topic, headers }));

export const isExchangeType = (name: string): boolean => EXCHANGE_TYPES.has(name);

export function exchangeType(name: string): ExchangeType {
  const type = EXCHANGE_TYPES.get(name);
  assert(type, `an exchange of the unknown type ${name} was declared`);
  return type;
}
