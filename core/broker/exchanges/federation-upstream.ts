import { type FieldTable, fieldOf, integerOf } from '../../amqp/table';
import { RECEIVED_FROM, hasBeenAt, historyIn } from '../relays/history';
import type { HopReason } from './binding';
import type { ExchangeType } from './exchange-type';

function weigh(table: FieldTable | undefined, headers: FieldTable | undefined): HopReason {
  const history = historyIn(headers, RECEIVED_FROM);
  const counts = { hops: history.length, maxHops: integerOf(fieldOf(table, 'x-max-hops')) ?? 1 };
  if (counts.hops >= counts.maxHops) return { because: 'max-hops', ...counts };
  const returns = hasBeenAt(history, fieldOf(table, 'x-downstream-name'), fieldOf(table, 'x-downstream-vhost'));
  return { because: returns ? 'been-there' : 'hops-left', ...counts };
}

/** What a federation link declares upstream: a fanout that holds back a message which has travelled far enough. */
export const federationUpstream: ExchangeType = {
  name: 'x-federation-upstream',
  description: 'Federation upstream helper exchange',
  glyph: '>>',

  index: (bindings, table) => (_keys, headers) => (weigh(table, headers).because === 'hops-left' ? bindings : []),
  judge(binding, _keys, headers, table) {
    const reason = weigh(table, headers);
    return { binding, matched: reason.because === 'hops-left', ...reason };
  },
};
