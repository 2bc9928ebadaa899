import type { Client } from '../../lab/clients';
import type { Lab } from '../../lab/lab';
import { type Demo, inQueue, ofType, staged } from '../demo';
import { keyOfQueue } from '../design';
import { everFed } from '../flow';
import type { Rule } from '../rule';

const atWork = (client: Client): Client =>
  client.kind === 'producer' ? { ...client, shape: 'steady', ratePerSecond: 1 } : { ...client, byHand: false };

const staysEmpty = (lab: Lab, queue: string): Demo => ({
  lab: staged(lab, ...lab.clients.map(atWork)),
  forMs: 8000,
  find: (events) =>
    inQueue(events, queue, 'enqueued').length > 0 ? undefined : ofType(events, 'routed', 'declared').at(-1),
});

export const unfed: Rule<'unfed'> = {
  severity: 'risk',
  lesson: 'hello-world',
  title: { en: 'A queue that nothing feeds', 'zh-CN': '没有消息来源的队列' },
  consequence: {
    en: 'It stays empty. Bind it to an exchange that gets messages, or link a producer to it.',
    'zh-CN': '它会一直空着。把它绑定到有消息的交换机，或连上一个生产者。',
  },
  cases: { unfed: { en: 'No message of this lab can reach {{queue}}', 'zh-CN': '这个实验里的消息都到不了 {{queue}}' } },
  fixes: {},

  *find(design) {
    // Any application can reach any queue through the default exchange, so only the lab's own clients tell.
    if (design.clients.length === 0) return;
    const fed = everFed(design);
    for (const queue of design.queues.filter((each) => !fed.has(each))) {
      const { name } = queue;
      yield {
        case: 'unfed',
        subject: keyOfQueue(queue),
        values: { queue: name },
        demo: (lab) => staysEmpty(lab, name),
      };
    }
  },
};
