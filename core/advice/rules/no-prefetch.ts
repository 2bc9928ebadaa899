import { clientKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { type Demo, START_MS, at, consumerIn, ofType, publish, sender, staged } from '../demo';
import { readsStream } from '../design';
import { USUAL_PREFETCH, clientFix } from '../fixes';
import type { Rule } from '../rule';
import { type Way, wayTo } from '../ways';

const BURST = 3 * USUAL_PREFETCH;

const takesAll = (lab: Lab, vhost: string, client: string, way: Way): Demo => ({
  lab: staged(lab, sender(vhost, way), ...consumerIn(lab, client, { workMs: 5000 })),
  journal: at(START_MS, publish(BURST)),
  forMs: 6000,
  find: (events) => ofType(events, 'received').filter((event) => event.client === client)[BURST - 1],
});

export const noPrefetch: Rule<'no-prefetch', 'prefetch'> = {
  severity: 'risk',
  lesson: 'prefetch',
  title: { en: 'No prefetch limit', 'zh-CN': '没有预取上限' },
  consequence: {
    en: 'The consumer is sent the whole backlog at once. It fills its memory, and leaves others nothing.',
    'zh-CN': '全部积压会一次推给这个消费者，占满它的内存，其他消费者则分不到。',
  },
  cases: { 'no-prefetch': { en: '{{client}} has a prefetch of 0', 'zh-CN': '{{client}} 的预取数为 0' } },
  fixes: { prefetch: { en: 'Set the prefetch to {{limit}}', 'zh-CN': '预取数设为 {{limit}}' } },

  *find(design) {
    for (const consumer of design.consumers) {
      const { name, vhost, ack, mode, prefetch } = consumer;
      // A prefetch does nothing for auto-ack or for polling.
      const isUnlimited = prefetch === 0 && ack === 'manual' && mode === 'push' && !readsStream(design, consumer);
      const way = isUnlimited && wayTo(design, consumer);
      if (!way) continue;
      yield {
        case: 'no-prefetch',
        subject: clientKey(name),
        values: { client: name, limit: USUAL_PREFETCH },
        fix: clientFix('prefetch', consumer, { prefetch: USUAL_PREFETCH }),
        demo: (lab) => takesAll(lab, vhost, name, way),
      };
    }
  },
};
