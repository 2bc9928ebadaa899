import { clientKey } from '../../lab/keys';
import { consumerIn, ofType, staged } from '../demo';
import { readsStream } from '../design';
import { USUAL_PREFETCH, clientFix } from '../fixes';
import type { Rule } from '../rule';

export const streamConsumer: Rule<'stream-consumer', 'manual-ack'> = {
  severity: 'risk',
  lesson: 'streams',
  title: { en: 'A consumer that a stream refuses', 'zh-CN': '会被流拒绝的消费者' },
  consequence: {
    en: 'A stream takes only a subscription with manual acks and a prefetch. The broker closes any other.',
    'zh-CN': '流只接受手动确认且设置了预取的订阅，其他方式都会被 RabbitMQ 关闭。',
  },
  cases: {
    'stream-consumer': {
      en: '{{client}} reads a stream with auto-ack, by polling or with no prefetch',
      'zh-CN': '{{client}} 以自动确认、轮询或不设预取的方式读取流',
    },
  },
  fixes: { 'manual-ack': { en: 'Ack after the work', 'zh-CN': '处理完再确认' } },

  *find(design) {
    for (const consumer of design.consumers) {
      const { name, ack, mode, prefetch } = consumer;
      if (!readsStream(design, consumer) || (ack === 'manual' && mode === 'push' && prefetch > 0)) continue;
      yield {
        case: 'stream-consumer',
        subject: clientKey(name),
        values: { client: name },
        fix: clientFix('manual-ack', consumer, { ack: 'manual', mode: 'push', prefetch: prefetch || USUAL_PREFETCH }),
        demo: (lab) => ({
          lab: staged(lab, ...consumerIn(lab, name)),
          forMs: 3000,
          find: (events) => ofType(events, 'closed').find(({ client }) => client === name),
        }),
      };
    }
  },
};
