import { isPartialWildcard, wordsOf } from '../../broker/exchanges/topic-words';
import { isTooLong } from '../../edits/names';
import { FILLER } from '../../life/demands';
import { wildcardEdges } from '../binding-keys';
import type { Rule } from '../rule';

/** The nearest thing that RabbitMQ can match, and a key that the binding was surely meant to take. */
function mend(word: string, isAlone: boolean): { pattern: string; sample: string } {
  if (!isPartialWildcard(word)) return { pattern: word, sample: /^[*#]$/.test(word) ? FILLER : word };
  const stem = /^([^*#]+)[*#]+$/.exec(word)?.[1];
  // A bare `*` in the place of `order*` would take every key of one word.
  if (stem !== undefined && (isAlone || word.endsWith('#')))
    return { pattern: `${stem}.#`, sample: `${stem}.${FILLER}` };
  return { pattern: word.includes('#') ? '#' : '*', sample: word.replace(/[*#]+/g, FILLER) };
}

export const partialWildcard: Rule<'partial-wildcard', 'rekey'> = {
  severity: 'loss',
  lesson: 'topics',
  title: { en: 'A wildcard inside a word', 'zh-CN': '单词内部的通配符' },
  consequence: {
    en: '* and # stand for whole words between dots. Inside a word they are plain text.',
    'zh-CN': '* 和 # 代表两个点之间的整个单词。写在单词内部就只是普通字符。',
  },
  cases: {
    'partial-wildcard': {
      en: '{{key}} from {{exchange}} to {{to}} does not match {{actual}}',
      'zh-CN': '从 {{exchange}} 到 {{to}} 的 {{key}} 匹配不了 {{actual}}',
    },
  },
  fixes: { rekey: { en: 'Bind with {{wanted}}', 'zh-CN': '改用 {{wanted}} 绑定' } },

  *find(design) {
    for (const { subject, exchange, key, to, rekey, missDemo } of wildcardEdges(design, 'topic')) {
      const words = wordsOf(key);
      const word = words.find(isPartialWildcard);
      if (word === undefined) continue;
      const mended = words.map((each) => mend(each, words.length === 1));
      const wanted = mended.map(({ pattern }) => pattern).join('.');
      const meant = mended.map(({ sample }) => sample).join('.');
      yield {
        case: 'partial-wildcard',
        subject,
        values: { exchange, key, to, word, wanted, actual: meant },
        fix: isTooLong(wanted) ? undefined : { name: 'rekey', apply: (draft) => rekey(draft, wanted) },
        demo: (lab) => missDemo(lab, meant),
      };
    }
  },
};
