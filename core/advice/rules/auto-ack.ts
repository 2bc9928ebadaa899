import { clientKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { type Demo, START_MS, at, consumerIn, ofType, publish, sender, staged } from '../demo';
import { readsStream } from '../design';
import { USUAL_PREFETCH, clientFix } from '../fixes';
import type { Rule } from '../rule';
import { type Way, wayTo } from '../ways';

const crashAtWork = (lab: Lab, vhost: string, client: string, way: Way): Demo => ({
  lab: staged(lab, sender(vhost, way), ...consumerIn(lab, client, { workMs: 10_000 })),
  journal: [...at(START_MS, publish(3)), ...at(7000, { type: 'client', client, action: 'crash' })],
  forMs: 9000,
  find: (events) => ofType(events, 'abandoned').find(({ noAck }) => noAck),
});

export const autoAck: Rule<'auto-ack', 'manual-ack'> = {
  severity: 'loss',
  lesson: 'acks',
  title: { en: 'Auto-ack', 'zh-CN': '自动确认' },
  consequence: {
    en: 'The queue forgets a message as it sends it. A crash loses all that the consumer holds.',
    'zh-CN': '队列一发出消息就把它删除。消费者崩溃时，手里的消息全部丢失。',
  },
  cases: { 'auto-ack': { en: '{{client}} acks before it works', 'zh-CN': '{{client}} 先确认、后处理' } },
  fixes: { 'manual-ack': { en: 'Ack after the work', 'zh-CN': '处理完再确认' } },

  *find(design) {
    for (const consumer of design.consumers) {
      const way = consumer.ack === 'auto' && !readsStream(design, consumer) && wayTo(design, consumer);
      // Its own queue goes with it, whatever it has acked.
      if (!way || consumer.queues.length === 0) continue;
      yield {
        case: 'auto-ack',
        subject: clientKey(consumer.name),
        values: { client: consumer.name },
        fix: clientFix('manual-ack', consumer, { ack: 'manual', prefetch: consumer.prefetch || USUAL_PREFETCH }),
        demo: (lab) => crashAtWork(lab, consumer.vhost, consumer.name, way),
      };
    }
  },
};
