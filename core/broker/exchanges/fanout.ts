import type { ExchangeType } from './exchange-type';

export const fanout: ExchangeType = {
  name: 'fanout',
  // It has a drawing instead.
  glyph: '',
  ignoresKeys: true,
  words: {
    en: {
      about: 'Copies each message to every binding, whatever its key.',
      bindingKey: 'A fanout exchange ignores it.',
    },
    'zh-CN': { about: '不看路由键，把消息复制给每个绑定。', bindingKey: 'fanout 交换机不看它。' },
  },

  index: (bindings) => () => bindings,
  judge: (binding) => ({ binding, matched: true, because: 'fanout' }),
};
