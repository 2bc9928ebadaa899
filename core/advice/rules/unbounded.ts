import { DEFAULT_EXCHANGE } from '../../broker/exchanges/exchange';
import type { Queue } from '../../broker/queues/queue';
import { keepsLetters } from '../../broker/queues/quorum/kept-letters';
import type { Lab } from '../../lab/lab';
import { deadLetterExchanges, isDelay } from '../../life/roles';
import { type Demo, START_MS, at, ofType, publish, sender, staged } from '../demo';
import { type Design, keyOfQueue } from '../design';
import { USUAL_MAX_LENGTH, setArguments } from '../fixes';
import type { Rule } from '../rule';
import { byName } from '../ways';

/** Stands for the memory of a node, which a real backlog takes millions of messages to fill. */
const ROOM = 1.2 * USUAL_MAX_LENGTH;
const BURST = 100;
const BURSTS = ROOM / BURST + 5;
const LIMIT = { 'x-max-length': USUAL_MAX_LENGTH, 'x-overflow': 'reject-publish' };
const NEWEST = { 'x-max-length': USUAL_MAX_LENGTH };
const RETENTION = { 'x-max-age': '7D' };

function fillsTheNode(lab: Lab, { name, ref }: Queue): Demo {
  const nodes = lab.nodes.map((node) => ({ ...node, backlogLimit: { messages: ROOM, alarm: 'memory' as const } }));
  return {
    lab: staged({ ...lab, nodes }, sender(ref.vhost, byName(name))),
    journal: Array.from({ length: BURSTS }, (_, turn) => at((turn + 1) * START_MS, publish(BURST))).flat(),
    forMs: (BURSTS + 2) * START_MS,
    find: (events) => ofType(events, 'blocked')[0],
  };
}

/** Where dead letters go at most once. Nobody would hear of a refusal there, so it would lose them in silence. */
function deadLetterQueues({ vhost, queues }: Design): Set<string> {
  const own = deadLetterExchanges(vhost);
  const sources = queues.filter((queue) => !isDelay(queue) && !keepsLetters(queue.config)).map(({ config }) => config);
  const exchanges = new Set(sources.map(({ deadLetterExchange }) => deadLetterExchange));
  const named = sources.flatMap(({ deadLetterExchange, deadLetterRoutingKey = [] }) =>
    deadLetterExchange === DEFAULT_EXCHANGE ? deadLetterRoutingKey : [],
  );
  const bound = queues.filter(({ incoming }) =>
    [...incoming.values()].some(({ source }) => exchanges.has(source) && own.has(source)),
  );
  return new Set([...named, ...bound.map(({ name }) => name)]);
}

export const unbounded: Rule<'unbounded' | 'no-retention', 'add-retention' | 'limit-length' | 'keep-newest'> = {
  severity: 'risk',
  lesson: 'max-length',
  title: { en: 'An unbounded queue', 'zh-CN': '没有上限的队列' },
  consequence: {
    en: 'If its consumers fall behind it fills the node, and the alarm blocks every publisher.',
    'zh-CN': '消费者一旦跟不上，它就会占满节点，告警随即阻塞所有发布者。',
  },
  cases: {
    unbounded: {
      en: '{{queue}} has neither a length limit nor a TTL',
      'zh-CN': '{{queue}} 既没有长度上限，也没有 TTL',
    },
    'no-retention': { en: 'The stream {{queue}} keeps everything for ever', 'zh-CN': '流 {{queue}} 永久保留所有消息' },
  },
  fixes: {
    'add-retention': { en: 'Keep 7 days', 'zh-CN': '保留 7 天' },
    'limit-length': { en: 'Refuse more than {{limit}}', 'zh-CN': '超过 {{limit}} 条就拒收' },
    'keep-newest': { en: 'Drop all but the newest {{limit}}', 'zh-CN': '只留最新的 {{limit}} 条，其余丢弃' },
  },

  *find(design) {
    const forDeadLetters = deadLetterQueues(design);
    for (const queue of design.queues) {
      const { maxLength, maxLengthBytes, messageTtlMs, maxAgeMs } = queue.config;
      if (Math.min(maxLength, maxLengthBytes, messageTtlMs, maxAgeMs) < Infinity) continue;
      const about = { subject: keyOfQueue(queue), values: { queue: queue.name, limit: USUAL_MAX_LENGTH } };
      // Retention goes by segments of 500 MB, which is more than a demo can publish.
      if (queue.type === 'stream') {
        yield {
          case: 'no-retention',
          ...about,
          fix: { name: 'add-retention', apply: (draft) => setArguments(draft, queue, RETENTION) },
        };
        continue;
      }
      yield {
        case: 'unbounded',
        ...about,
        fix: forDeadLetters.has(queue.name)
          ? { name: 'keep-newest', apply: (draft) => setArguments(draft, queue, NEWEST) }
          : { name: 'limit-length', apply: (draft) => setArguments(draft, queue, LIMIT) },
        demo: (lab) => fillsTheNode(lab, queue),
      };
    }
  },
};
