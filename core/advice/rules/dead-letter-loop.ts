import type { Queue } from '../../broker/queues/queue';
import { START_MS, at, ofType, publish, sender, staged } from '../demo';
import { keyOfQueue } from '../design';
import { deadLetterToOwnQueue, setArguments } from '../fixes';
import { readQueues } from '../flow';
import { roundOf, waitMsOf } from '../rounds';
import type { Fix, Rule } from '../rule';

type FixName = 'remove-ttl' | 'add-dead-letter-queue';

/** Enough for the hops from one queue to the next. */
const LEG_MS = 5000;

/** A loop through a queue that is read is there for retries, and is sound once only rejections enter it. */
const fixFor = (queue: Queue, isForRetries: boolean): Fix<FixName> =>
  isForRetries && 'x-message-ttl' in queue.arguments
    ? { name: 'remove-ttl', apply: (draft) => setArguments(draft, queue, {}, ['x-message-ttl']) }
    : { name: 'add-dead-letter-queue', apply: (draft) => deadLetterToOwnQueue(draft, queue) };

export const deadLetterLoop: Rule<'dead-letter-loop', FixName> = {
  severity: 'loss',
  lesson: 'retry-backoff',
  title: { en: 'A dead-letter loop', 'zh-CN': '死信成环' },
  consequence: {
    en: 'RabbitMQ drops a message that expires all the way round with no rejection in between.',
    'zh-CN': '一路过期绕回原处、途中从未被拒绝的消息，会被 RabbitMQ 丢弃。',
  },
  cases: { 'dead-letter-loop': { en: 'Messages expire round {{name}}', 'zh-CN': '消息沿 {{name}} 一路过期' } },
  fixes: {
    'remove-ttl': { en: 'Remove the TTL of {{queue}}', 'zh-CN': '去掉 {{queue}} 的 TTL' },
    'add-dead-letter-queue': { en: 'Add a queue for dead letters', 'zh-CN': '添加死信队列' },
  },

  *find(design) {
    const told = new Set<Queue>();
    const read = readQueues(design);
    // The fix goes to the queue that is read, or else to the one with the longest TTL: the others are there to wait in.
    const expiring = design.queues
      .filter(({ config }) => config.messageTtlMs < Infinity)
      .sort(
        (a, b) => Number(read.has(b.name)) - Number(read.has(a.name)) || b.config.messageTtlMs - a.config.messageTtlMs,
      );
    for (const queue of expiring) {
      const round = told.has(queue) ? undefined : roundOf(design, queue);
      if (!round || round.forks) continue;
      const loop = [queue, ...round.waits];
      for (const each of loop) told.add(each);
      yield {
        case: 'dead-letter-loop',
        subject: keyOfQueue(queue),
        values: { queue: queue.name, name: [...loop, queue].map(({ name }) => name).join(' → ') },
        fix: fixFor(queue, read.has(queue.name) && loop.length > 1),
        demo: (lab) => ({
          lab: staged(lab, sender(design.vhost.name, round.way)),
          journal: at(START_MS, publish()),
          forMs: waitMsOf(loop) + LEG_MS * (loop.length + 1),
          find: (events) => ofType(events, 'dropped').find(({ cause }) => cause === 'dead-letter-cycle'),
        }),
      };
    }
  },
};
