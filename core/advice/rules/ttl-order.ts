import type { Queue } from '../../broker/queues/queue';
import type { Lab } from '../../lab/lab';
import { type Demo, START_MS, at, inQueue, publish, sender, staged } from '../demo';
import { keyOfQueue } from '../design';
import { readQueues } from '../flow';
import type { Rule } from '../rule';
import { byName, expirationsIn } from '../ways';

const stuckBehind = (lab: Lab, { name, ref }: Queue, shortMs: number, longMs: number): Demo => ({
  lab: staged(lab, sender(ref.vhost, byName(name))),
  journal: at(START_MS, ...[longMs, shortMs].map((ms) => publish(1, { properties: { expiration: String(ms) } }))),
  forMs: longMs + 10_000,
  find(events) {
    const { copyId, expiresAtMs = Infinity } = inQueue(events, name, 'enqueued')[1] ?? {};
    return inQueue(events, name, 'dead-lettered', 'dropped').find(
      (end) => end.copyId === copyId && end.atMs > expiresAtMs,
    );
  },
});

export const ttlOrder: Rule<'ttl-order'> = {
  severity: 'risk',
  lesson: 'dlx-delay',
  title: { en: 'TTLs stuck behind one another', 'zh-CN': 'TTL 互相阻塞' },
  consequence: {
    en: 'Only the message at the head can expire, so a short TTL waits for a long one. Use a queue for each delay.',
    'zh-CN': '只有队首的消息才会过期，短 TTL 得等前面的长 TTL。每种延迟请各用一个队列。',
  },
  cases: {
    'ttl-order': {
      en: 'In {{queue}}, a TTL of {{shortMs}} ms can wait behind one of {{longMs}} ms',
      'zh-CN': '在 {{queue}} 中，{{shortMs}} ms 的 TTL 可能排在 {{longMs}} ms 的后面',
    },
  },
  fixes: {},

  *find(design) {
    const read = readQueues(design);
    for (const [queue, expirations] of expirationsIn(design)) {
      const { messageTtlMs, deadLetterExchange } = queue.config;
      const ttls = [...expirations].map((ms) => Math.min(ms, messageTtlMs));
      const [shortMs, longMs] = [Math.min(...ttls), Math.max(...ttls)];
      // A consumer is never given an expired message, so with no dead letters nobody sees that it went late.
      const isUnseen = deadLetterExchange === undefined && read.has(queue.name);
      if (shortMs === longMs || isUnseen || queue.type === 'stream' || queue.owner) continue;
      yield {
        case: 'ttl-order',
        subject: keyOfQueue(queue),
        values: { queue: queue.name, shortMs, longMs },
        demo: (lab) => stuckBehind(lab, queue, shortMs, longMs),
      };
    }
  },
};
