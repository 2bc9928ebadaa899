import { findQueue } from '../../edits/find';
import { sender, staged } from '../demo';
import { restartDemo } from '../demos';
import { keyOfQueue } from '../design';
import type { Rule } from '../rule';
import { byName, queuesAlong, waysOf } from '../ways';

export const transientQueue: Rule<'transient-queue', 'durable'> = {
  severity: 'loss',
  lesson: 'durability',
  title: { en: 'A queue that is not durable', 'zh-CN': '队列不是持久的' },
  consequence: {
    en: 'A restart deletes it with its messages, even persistent and confirmed ones.',
    'zh-CN': '重启会连同消息一起删除它，即使消息已持久化并得到确认。',
  },
  cases: { 'transient-queue': { en: '{{queue}} is not durable', 'zh-CN': '{{queue}} 不是持久队列' } },
  fixes: { durable: { en: 'Make it durable', 'zh-CN': '改为持久队列' } },

  *find(design) {
    const { queues, producers, clients, vhost } = design;
    const careful = clients.filter(({ persistent }) => persistent).flatMap(waysOf);
    const getPersistent = new Set(careful.flatMap((way) => queuesAlong(design, way)));
    for (const queue of queues) {
      // With no producers to go by, only auto-delete shows that a queue is meant to be short-lived.
      if (queue.durable || !(producers.length > 0 ? getPersistent.has(queue) : !queue.autoDelete)) continue;
      const { name } = queue;
      yield {
        case: 'transient-queue',
        subject: keyOfQueue(queue),
        values: { queue: name },
        fix: {
          name: 'durable',
          apply: (draft) => void Object.assign(findQueue(draft, vhost.name, name) ?? {}, { durable: true }),
        },
        demo: (lab) => restartDemo(staged(lab, sender(vhost.name, byName(name))), name, 'transient-queue'),
      };
    }
  },
};
