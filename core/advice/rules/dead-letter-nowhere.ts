import { DEFAULT_EXCHANGE, type Exchange } from '../../broker/exchanges/exchange';
import type { Queue } from '../../broker/queues/queue';
import { keepsLetters } from '../../broker/queues/quorum/kept-letters';
import type { Lab } from '../../lab/lab';
import { routingTypeOf } from '../../lab/plugins';
import { type Demo, inQueue, ofType } from '../demo';
import { rejectionDemo } from '../demos';
import { type Design, keyOfQueue } from '../design';
import { addCatchAll, addHoldingQueue, addQueueAfter, bindQueue, deadLetterToOwnQueue } from '../fixes';
import type { Rule } from '../rule';
import { type Way, byName, deadLetterWay, exactWaysInto, queuesAlong } from '../ways';

const ROUTES_BY_KEY = ['direct', 'topic', 'fanout'];

/** The ways into the queue whose dead letters are certain to reach no queue. */
function deadEnds(design: Design, queue: Queue, exchange: Exchange | undefined): Way[] {
  const hasFixedKey = queue.config.deadLetterRoutingKey !== undefined;
  const ways = hasFixedKey ? [byName(queue.name)] : exactWaysInto(design, queue);
  const isUnbound =
    exchange?.name !== DEFAULT_EXCHANGE && !exchange?.outgoing.size && exchange?.alternate === undefined;
  if (isUnbound) return ways.length > 0 ? ways : [byName(queue.name)];
  if (!ROUTES_BY_KEY.includes(routingTypeOf(exchange))) return [];
  return ways.filter((way) => queuesAlong(design, deadLetterWay(queue, way) ?? way).length === 0);
}

function giveThemAQueue(draft: Lab, queue: Queue, exchange: Exchange | undefined, ways: Way[]): void {
  const { vhost } = queue.ref;
  const { deadLetterExchange: name = '', deadLetterRoutingKey: fixedKey } = queue.config;
  const keys = new Set(ways.map(({ key }) => fixedKey ?? key));
  const hasKnownKeys = fixedKey !== undefined || ways.length === queue.incoming.size || queue.incoming.size === 0;
  const type = exchange ? routingTypeOf(exchange) : '';
  if (!exchange && !name.startsWith('amq.')) addCatchAll(draft, vhost, name, name, 'dead');
  else if (name === DEFAULT_EXCHANGE && fixedKey) addHoldingQueue(draft, vhost, fixedKey);
  else if (name !== DEFAULT_EXCHANGE && (type === 'fanout' || (ROUTES_BY_KEY.includes(type) && hasKnownKeys))) {
    const holding = addQueueAfter(draft, vhost, queue.name, 'dead');
    for (const key of type === 'fanout' ? [''] : keys) bindQueue(draft, vhost, name, holding, key);
  } else deadLetterToOwnQueue(draft, queue);
}

/** At least once, the letter is not dropped: it stays in the queue, where nobody can read it. */
const keptForEver = (demo: Demo, queue: string): Demo => ({
  ...demo,
  find: (events) =>
    ofType(events, 'routed').some(({ deadLetterOf }) => deadLetterOf)
      ? undefined
      : inQueue(events, queue, 'dead-lettered')[0],
});

export const deadLetterNowhere: Rule<'dead-letter-missing' | 'dead-letter-unbound', 'add-dead-letter-queue'> = {
  severity: 'loss',
  lesson: 'dlx-delay',
  title: { en: 'Dead letters with nowhere to go', 'zh-CN': '死信无处可去' },
  consequence: {
    en: 'They are dropped without a word. With at-least-once they stay in the queue, where nobody can read them.',
    'zh-CN': '它们会被悄悄丢弃。若使用 at-least-once，则会留在队列里，谁也读不到。',
  },
  cases: {
    'dead-letter-missing': {
      en: '{{queue}} dead-letters to {{exchange}}, which does not exist',
      'zh-CN': '{{queue}} 的死信交换机 {{exchange}} 不存在',
    },
    'dead-letter-unbound': {
      en: '{{queue}} dead-letters to {{exchange}}, which has no queue for {{key}}',
      'zh-CN': '{{queue}} 的死信发往 {{exchange}}，但它没有接收 {{key}} 的队列',
    },
  },
  fixes: { 'add-dead-letter-queue': { en: 'Add a queue for dead letters', 'zh-CN': '添加死信队列' } },

  *find(design) {
    const { vhost } = design;
    for (const queue of design.queues) {
      const { name, config } = queue;
      if (config.deadLetterExchange === undefined) continue;
      const exchange = vhost.exchanges.get(config.deadLetterExchange);
      const ways = deadEnds(design, queue, exchange);
      const [way] = ways;
      if (!way) continue;
      yield {
        case: exchange ? 'dead-letter-unbound' : 'dead-letter-missing',
        subject: keyOfQueue(queue),
        values: { queue: name, exchange: config.deadLetterExchange, key: config.deadLetterRoutingKey ?? way.key },
        fix: { name: 'add-dead-letter-queue', apply: (draft) => giveThemAQueue(draft, queue, exchange, ways) },
        demo(lab) {
          const demo = rejectionDemo(lab, vhost.name, name, way);
          return keepsLetters(config) ? keptForEver(demo, name) : demo;
        },
      };
    }
  },
};
