import type { Queue } from '../../broker/queues/queue';
import { clientKey } from '../../lab/keys';
import { producerIn, staged } from '../demo';
import { restartDemo } from '../demos';
import { clientFix } from '../fixes';
import type { Rule } from '../rule';
import { queuesAlong, waysOf } from '../ways';

/** Quorum queues and streams write every message to disk. */
const keepsOnlyPersistent = ({ type, durable, owner }: Queue): boolean => type === 'classic' && durable && !owner;

export const transientMessages: Rule<'transient-messages', 'persistent'> = {
  severity: 'loss',
  lesson: 'durability',
  title: { en: 'Transient messages in a durable queue', 'zh-CN': '持久队列里的非持久消息' },
  consequence: {
    en: 'The queue comes back from a restart, but without them.',
    'zh-CN': '重启之后队列还在，这些消息却没了。',
  },
  cases: {
    'transient-messages': {
      en: '{{client}} sends transient messages to {{queue}}',
      'zh-CN': '{{client}} 向 {{queue}} 发送非持久消息',
    },
  },
  fixes: { persistent: { en: 'Make them persistent', 'zh-CN': '改为持久消息' } },

  *find(design) {
    for (const producer of design.producers) {
      const { name, persistent, rpc } = producer;
      // Nobody waits for the answer to a call across a restart.
      for (const way of persistent || rpc ? [] : waysOf(producer)) {
        const queue = queuesAlong(design, way).find(keepsOnlyPersistent)?.name;
        if (queue === undefined) continue;
        yield {
          case: 'transient-messages',
          subject: clientKey(name),
          values: { client: name, queue },
          fix: clientFix('persistent', producer, { persistent: true }),
          demo(lab) {
            const cast = producerIn(lab, name, {
              transaction: undefined,
              resend: false,
              outbox: undefined,
              headers: way.headers,
            });
            return restartDemo(staged(lab, ...cast), queue, 'transient-message', name, {
              ...way.draft,
              headers: way.headers,
            });
          },
        };
      }
    }
  },
};
