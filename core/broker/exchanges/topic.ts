import type { Binding } from './binding';
import type { ExchangeType } from './exchange-type';
import { judgeWords, wordsOf } from './topic-words';

/** One word of some binding keys, in a tree of all of them. */
interface Branch {
  readonly word: string;
  readonly next: Map<string, Branch>;
  /** The bindings whose key ends here. */
  readonly bindings: Binding[];
}

/** Most traffic has few keys, so an index remembers what this many of them matched. */
const KNOWN_KEYS = 100;

const createBranch = (word: string): Branch => ({ word, next: new Map(), bindings: [] });

function plant(root: Branch, binding: Binding): void {
  let branch = root;
  for (const word of wordsOf(binding.routingKey)) {
    const next = branch.next.get(word) ?? createBranch(word);
    branch.next.set(word, next);
    branch = next;
  }
  branch.bindings.push(binding);
}

/** Since `#` may stand for no words, reaching a branch also reaches every `#` that follows it. */
function reach(reached: Set<Branch>, start: Branch | undefined): void {
  for (let branch = start; branch; branch = branch.next.get('#')) reached.add(branch);
}

/** Follows all the branches at once, so that no pattern can make it backtrack. */
function follow(root: Branch, key: string): Set<Branch> {
  let reached = new Set<Branch>();
  reach(reached, root);
  for (const word of wordsOf(key)) {
    const before = reached;
    reached = new Set();
    for (const branch of before) {
      if (branch.word === '#') reach(reached, branch);
      reach(reached, branch.next.get(word));
      reach(reached, branch.next.get('*'));
    }
  }
  return reached;
}

export const topic: ExchangeType = {
  name: 'topic',
  glyph: '*.#',
  words: {
    en: {
      about: 'Matches the routing key against patterns, word by word.',
      bindingKey: 'Words between dots. * stands for one word, # for any number.',
    },
    'zh-CN': { about: '把路由键与模式逐词比对。', bindingKey: '用点分隔的词。* 代表一个词，# 代表任意多个词。' },
  },

  index(bindings) {
    const root = createBranch('');
    for (const binding of bindings) plant(root, binding);
    const known = new Map<string, Binding[]>();
    function match(key: string): Binding[] {
      const matched = known.get(key) ?? [...follow(root, key)].flatMap(({ bindings }) => bindings);
      if (known.size < KNOWN_KEYS) known.set(key, matched);
      return matched;
    }
    return (keys) => (keys.length === 1 ? match(keys[0] ?? '') : [...new Set(keys.flatMap(match))]);
  },

  judge(binding, keys) {
    const verdicts = keys.map((key) => judgeWords(binding, key));
    return verdicts.find(({ matched }) => matched) ?? judgeWords(binding, keys[0] ?? '');
  },
};
