import { appliedPolicies, effectiveDefinition } from '../../broker/policies/operator';
import { capabilities } from '../../broker/queues/quorum/capabilities';
import { keepsLetters } from '../../broker/queues/quorum/kept-letters';
import { change } from '../../edits/outcome';
import { rejectionDemo } from '../demos';
import { keyOfQueue } from '../design';
import { setArguments } from '../fixes';
import type { Fix, Rule } from '../rule';
import { byName } from '../ways';

/** Stands for a dead-letter exchange that is away for a while. */
const AWAY = { 'x-dead-letter-exchange': 'show-me-away' };

export const atMostOnce: Rule<'at-most-once', 'reject-publish'> = {
  severity: 'loss',
  lesson: 'safe-dead-lettering',
  title: { en: 'At-least-once that is not in force', 'zh-CN': 'at-least-once 没有生效' },
  consequence: {
    en: 'It takes the overflow reject-publish. Without that, a dead letter is lost while its target is away.',
    'zh-CN': '它要求溢出策略为 reject-publish。否则，目标不可用时死信就会丢失。',
  },
  cases: {
    'at-most-once': {
      en: '{{queue}} asks for at-least-once, but its overflow is {{word}}',
      'zh-CN': '{{queue}} 要求 at-least-once，但溢出策略是 {{word}}',
    },
  },
  fixes: { 'reject-publish': { en: 'Set reject-publish', 'zh-CN': '设为 reject-publish' } },

  *find({ queues, vhost }) {
    for (const queue of queues) {
      const { name, config } = queue;
      const asksForIt = config.deadLetterStrategy === 'at-least-once' && config.deadLetterExchange !== undefined;
      if (!asksForIt || keepsLetters(config)) continue;
      const fix: Fix<'reject-publish'> = {
        name: 'reject-publish',
        apply: (draft) => setArguments(draft, queue, { 'x-overflow': 'reject-publish' }),
      };
      // On a quorum queue, a policy's overflow wins over the argument.
      const isSetByPolicy = 'overflow' in effectiveDefinition(appliedPolicies(vhost, name, capabilities.policyTarget));
      yield {
        case: 'at-most-once',
        subject: keyOfQueue(queue),
        values: { queue: name, word: config.overflow },
        fix: isSetByPolicy ? undefined : fix,
        demo: (lab) =>
          rejectionDemo(
            change(lab, (draft) => setArguments(draft, queue, AWAY)),
            vhost.name,
            name,
            byName(name),
          ),
      };
    }
  },
};
