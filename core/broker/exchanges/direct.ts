import type { Binding } from './binding';
import type { ExchangeType } from './exchange-type';

export const direct: ExchangeType = {
  name: 'direct',
  glyph: '=',
  words: {
    en: {
      about: 'Routes to the bindings whose key equals the routing key.',
      bindingKey: 'The routing key must equal this exactly. There are no wildcards.',
    },
    'zh-CN': { about: '路由到绑定键与路由键完全相同的绑定。', bindingKey: '路由键必须与它完全相同，不支持通配符。' },
  },

  index(bindings) {
    const byKey = new Map<string, Binding[]>();
    for (const binding of bindings) {
      const sameKey = byKey.get(binding.routingKey);
      if (sameKey) sameKey.push(binding);
      else byKey.set(binding.routingKey, [binding]);
    }
    const boundWith = (key = ''): readonly Binding[] => byKey.get(key) ?? [];
    return (keys) => (keys.length === 1 ? boundWith(keys[0]) : [...new Set(keys)].flatMap((key) => boundWith(key)));
  },

  judge(binding, keys) {
    const wanted = binding.routingKey;
    if (keys.includes(wanted)) return { binding, matched: true, because: 'key-equal', key: wanted };
    const nearly = keys.find((key) => key.toLowerCase() === wanted.toLowerCase());
    if (nearly !== undefined) return { binding, matched: false, because: 'case-differs', key: nearly };
    // Learners often expect topic wildcards to work here, so that miss has its own reason.
    const because = /[*#]/.test(wanted) ? 'wildcard-is-literal' : 'key-differs';
    return { binding, matched: false, because, key: keys[0] ?? '' };
  },
};
