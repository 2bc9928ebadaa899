import type { Queue } from '../../broker/queues/queue';
import { freshName } from '../../edits/names';
import type { Lab } from '../../lab/lab';
import { carefulConsumer } from '../../life/careful';
import { isDelay, isNamedForDeadLetters } from '../../life/roles';
import { type Demo, START_MS, at, inQueue, publish, sender, staged } from '../demo';
import { keyOfQueue } from '../design';
import { readQueues, usuallyFed } from '../flow';
import type { Fix, Rule } from '../rule';
import { byName, expirationsIn } from '../ways';

const addConsumer = ({ name, ref: { vhost } }: Queue): Fix<'add-consumer'> => ({
  name: 'add-consumer',
  apply({ clients, nodes }) {
    const own = freshName(`${name}-worker`, (wanted) => clients.some((client) => client.name === wanted));
    const known = nodes.length > 1 ? nodes.map((node) => node.name) : [];
    clients.push(carefulConsumer(own, { vhost, queues: [name], nodes: known }));
  },
});

function pilesUp(lab: Lab, { name, ref: { vhost } }: Queue): Demo {
  const readers = lab.clients.filter(
    (each) => each.kind === 'consumer' && each.vhost === vhost && each.queues.includes(name),
  );
  return {
    lab: staged(lab, sender(vhost, byName(name)), ...readers),
    journal: [1, 2, 3, 4, 5].flatMap((turn) => at(turn * START_MS, publish())),
    forMs: 10_000,
    find: (events) =>
      inQueue(events, name, 'delivered').length > 0 ? undefined : inQueue(events, name, 'enqueued').at(-1),
  };
}

export const unread: Rule<'unread', 'add-consumer'> = {
  severity: 'risk',
  lesson: 'backlog',
  title: { en: 'A queue that nobody reads', 'zh-CN': '没人读取的队列' },
  consequence: { en: 'Its messages pile up, and their work is never done.', 'zh-CN': '消息越积越多，永远得不到处理。' },
  cases: {
    unread: { en: '{{queue}} gets messages, and has no consumer', 'zh-CN': '{{queue}} 会收到消息，却没有消费者' },
  },
  fixes: { 'add-consumer': { en: 'Add a consumer', 'zh-CN': '添加消费者' } },

  *find(design) {
    // Definitions say nothing of consumers.
    if (design.clients.length === 0) return;
    const [fed, read, expirations] = [usuallyFed(design), readQueues(design), expirationsIn(design)];
    const isForWaiting = (queue: Queue): boolean =>
      isDelay(queue) || (queue.config.deadLetterExchange !== undefined && expirations.has(queue));
    for (const queue of design.queues) {
      if (!fed.has(queue) || read.has(queue.name) || isForWaiting(queue) || isNamedForDeadLetters(queue)) continue;
      yield {
        case: 'unread',
        subject: keyOfQueue(queue),
        values: { queue: queue.name },
        fix: addConsumer(queue),
        demo: (lab) => pilesUp(lab, queue),
      };
    }
  },
};
