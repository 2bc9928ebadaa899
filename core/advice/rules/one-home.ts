import { matchingPolicies } from '../../broker/policies/policy';
import type { Queue } from '../../broker/queues/queue';
import { QUEUE_TYPES } from '../../broker/queues/types';
import type { Vhost } from '../../broker/vhost';
import { outageDemo } from '../demos';
import { keyOfQueue, nodeCountOf } from '../design';
import { canBeQuorum, makeQuorum } from '../fixes';
import type { Rule } from '../rule';

/** A policy for classic queues alone would fall away with the change of type. */
function keepsItsPolicy(vhost: Vhost, { name }: Queue): boolean {
  const [before, after] = [QUEUE_TYPES.classic, QUEUE_TYPES.quorum].map(
    ({ capabilities }) => matchingPolicies(vhost, name, capabilities.policyTarget)[0],
  );
  return before === undefined || before === after;
}

export const oneHome: Rule<'one-home', 'quorum'> = {
  severity: 'risk',
  lesson: 'cluster-failover',
  title: { en: 'A classic queue in a cluster', 'zh-CN': '集群中的经典队列' },
  consequence: {
    en: 'It lives on one node. While that is away, nothing can be published to it or read from it.',
    'zh-CN': '它只在一个节点上。该节点不可用时，既不能发布也不能消费。',
  },
  cases: { 'one-home': { en: '{{queue}} lives on {{node}} alone', 'zh-CN': '{{queue}} 只在 {{node}} 上' } },
  fixes: { quorum: { en: 'Make it a quorum queue', 'zh-CN': '改为仲裁队列' } },

  *find(design) {
    const { vhost } = design;
    if (nodeCountOf(design) === 1) return;
    for (const queue of design.queues) {
      const { name, type, durable, autoDelete, config, leader } = queue;
      // A short-lived queue is declared again elsewhere, and a mirrored one fails over.
      if (type !== 'classic' || !durable || autoDelete || config.mirroring) continue;
      const isConvertible = canBeQuorum(queue) && keepsItsPolicy(vhost, queue);
      yield {
        case: 'one-home',
        subject: keyOfQueue(queue),
        values: { queue: name, node: leader },
        fix: isConvertible ? { name: 'quorum', apply: (draft) => makeQuorum(draft, queue) } : undefined,
        demo: (lab) => outageDemo(lab, vhost.name, name, 1),
      };
    }
  },
};
