import type { ExchangeType } from './exchange-type';

export const fanout: ExchangeType = {
  index: (bindings) => () => bindings,
  judge: (binding) => ({ binding, matched: true, because: 'fanout' }),
};
