import { findClient } from '../../edits/find';
import { clientKey } from '../../lab/keys';
import { poisonDemo } from '../demos';
import { queuesOf } from '../design';
import { deadLetterToOwnQueue } from '../fixes';
import type { Rule } from '../rule';
import { byName } from '../ways';

export const requeueLoop: Rule<'requeue-loop', 'reject'> = {
  severity: 'risk',
  lesson: 'poison-messages',
  title: { en: 'A requeue loop', 'zh-CN': '重新入队的死循环' },
  consequence: {
    en: 'A message that always fails comes straight back, for ever, and holds up the ones behind it.',
    'zh-CN': '总是失败的消息会立刻回来，没完没了，还会堵住后面的消息。',
  },
  cases: {
    'requeue-loop': {
      en: '{{client}} requeues what fails, and {{queue}} has no delivery limit',
      'zh-CN': '{{client}} 把失败的消息重新入队，而 {{queue}} 没有投递次数上限',
    },
  },
  fixes: { reject: { en: 'Dead-letter instead', 'zh-CN': '改为转入死信' } },

  *find(design) {
    for (const consumer of design.consumers) {
      const { name, vhost, ack, onFailure } = consumer;
      const queues = queuesOf(design, consumer).filter(({ type }) => type !== 'stream');
      const endless = queues.find(
        ({ config }) => config.deliveryLimit === Infinity && config.messageTtlMs === Infinity,
      );
      if (ack !== 'manual' || onFailure !== 'requeue' || !endless) continue;
      yield {
        case: 'requeue-loop',
        subject: clientKey(name),
        values: { client: name, queue: endless.name },
        fix: {
          name: 'reject',
          apply(draft) {
            Object.assign(findClient(draft, name) ?? {}, { onFailure: 'reject' });
            for (const queue of queues)
              if (queue.config.deadLetterExchange === undefined) deadLetterToOwnQueue(draft, queue);
          },
        },
        demo: (lab) => poisonDemo(lab, vhost, name, endless.name, byName(endless.name)),
      };
    }
  },
};
