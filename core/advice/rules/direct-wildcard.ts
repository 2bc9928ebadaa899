import { wordsOf } from '../../broker/exchanges/topic-words';
import { PREDECLARED_TYPES, findExchange } from '../../edits/find';
import { DELAYED_MESSAGE } from '../../lab/plugins';
import { FILLER } from '../../life/demands';
import { wildcardEdges } from '../binding-keys';
import type { Fix, Rule } from '../rule';

const isWildcard = (word: string): boolean => word === '*' || word === '#';

export const directWildcard: Rule<'direct-wildcard', 'topic'> = {
  severity: 'loss',
  lesson: 'topics',
  title: { en: 'A wildcard on a direct exchange', 'zh-CN': 'direct 交换机上的通配符' },
  consequence: {
    en: 'Only a topic exchange knows * and #. Here they match nothing but themselves.',
    'zh-CN': '只有 topic 交换机认识 * 和 #。在这里它们只匹配自己。',
  },
  cases: {
    'direct-wildcard': {
      en: '{{key}} from {{exchange}} to {{to}} does not match {{actual}}',
      'zh-CN': '从 {{exchange}} 到 {{to}} 的 {{key}} 匹配不了 {{actual}}',
    },
  },
  fixes: { topic: { en: 'Make it a topic exchange', 'zh-CN': '改为 topic 交换机' } },

  *find(design) {
    for (const { subject, exchange, key, to, missDemo } of wildcardEdges(design, 'direct')) {
      const words = wordsOf(key);
      const meant = words.map((word) => word.replace(/[*#]+/g, FILLER)).join('.');
      // A topic exchange treats every other key as a direct one does.
      const fix: Fix<'topic'> = {
        name: 'topic',
        apply(draft) {
          const found = findExchange(draft, design.vhost.name, exchange);
          if (found?.type === DELAYED_MESSAGE) found.arguments = { ...found.arguments, 'x-delayed-type': 'topic' };
          else if (found) found.type = 'topic';
        },
      };
      yield {
        case: 'direct-wildcard',
        subject,
        values: { exchange, key, to, actual: meant },
        fix: words.some(isWildcard) && !PREDECLARED_TYPES.has(exchange) ? fix : undefined,
        demo: (lab) => missDemo(lab, meant),
      };
    }
  },
};
