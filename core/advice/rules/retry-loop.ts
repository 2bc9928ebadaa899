import { findClient } from '../../edits/find';
import { clientKey } from '../../lab/keys';
import { poisonDemo } from '../demos';
import { queuesOf } from '../design';
import { addQueueAfter } from '../fixes';
import { roundOf, waitMsOf } from '../rounds';
import type { Rule } from '../rule';

const ATTEMPTS = 3;

export const retryLoop: Rule<'retry-loop', 'park'> = {
  severity: 'risk',
  lesson: 'retry-backoff',
  title: { en: 'A retry loop with no end', 'zh-CN': '没有尽头的重试' },
  consequence: {
    en: 'A message that always fails goes round for ever, as nothing counts its attempts.',
    'zh-CN': '没有人统计尝试次数，总是失败的消息会永远绕圈。',
  },
  cases: {
    'retry-loop': {
      en: 'What {{client}} rejects comes back to {{queue}}',
      'zh-CN': '被 {{client}} 拒绝的消息会回到 {{queue}}',
    },
  },
  fixes: { park: { en: 'Park after {{limit}} attempts', 'zh-CN': '尝试 {{limit}} 次后搁置' } },

  *find(design) {
    for (const consumer of design.consumers) {
      const { name, vhost, ack, onFailure, parkingQueue } = consumer;
      if (ack !== 'manual' || onFailure !== 'reject' || parkingQueue !== undefined) continue;
      for (const queue of queuesOf(design, consumer)) {
        const round = roundOf(design, queue);
        if (!round) continue;
        yield {
          case: 'retry-loop',
          subject: clientKey(name),
          values: { client: name, queue: queue.name, limit: ATTEMPTS },
          fix: {
            name: 'park',
            apply(draft) {
              const parked = addQueueAfter(draft, vhost, queue.name, 'parked');
              Object.assign(findClient(draft, name) ?? {}, { parkingQueue: parked, maxAttempts: ATTEMPTS });
            },
          },
          demo: (lab) => poisonDemo(lab, vhost, name, queue.name, round.way, waitMsOf(round.waits)),
        };
      }
    }
  },
};
