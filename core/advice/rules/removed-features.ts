import { type FieldTable, bareValue, withoutFields } from '../../amqp/table';
import { isMirroringKey } from '../../broker/policies/mirroring';
import { matchingPolicies } from '../../broker/policies/policy';
import { capabilities as classic } from '../../broker/queues/classic/capabilities';
import type { PolicyDefinition } from '../../lab/definitions';
import { policyKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { unmirrored } from '../../migration/policies';
import { ofType, staged } from '../demo';
import { type Design, keyOfQueue } from '../design';
import { canBeQuorum, makeQuorum, setArguments } from '../fixes';
import type { Finding, Fix, Rule } from '../rule';

type Case = 'mirroring' | 'ignored-setting';
type FixName = 'unmirror' | 'remove-setting';

/** RabbitMQ 4.2 takes these and does nothing: lazy queues, the first classic storage, and mirroring by argument. */
function ignoredKeys(table: FieldTable, prefix: string): string[] {
  return Object.keys(table).filter((key) => {
    const isOldStorage = key === `${prefix}queue-version` && bareValue(table[key] ?? null) === 1;
    return isOldStorage || key === `${prefix}queue-mode` || key === 'x-ha-policy';
  });
}

/** RabbitMQ refuses a policy that sets nothing, so one that is left empty goes. */
function revisePolicy(
  { definitions }: Lab,
  { vhost, name }: PolicyDefinition,
  revise: (policy: PolicyDefinition) => PolicyDefinition | undefined,
): void {
  definitions.policies = definitions.policies.flatMap((policy) => {
    if (policy.vhost !== vhost || policy.name !== name) return policy;
    const revised = revise(policy);
    return revised && Object.keys(revised.definition).length > 0 ? revised : [];
  });
}

/** The move to 4.2 for one policy. As a fix cannot tell what is lost, a queue that would lose a feature stays classic. */
const unmirror = ({ vhost, queues }: Design, policy: PolicyDefinition): Fix<FixName> => ({
  name: 'unmirror',
  apply(draft) {
    // On 4.2 the broker has refused it, so it is put among the others to see where it would win.
    const own = { ...policy, applyTo: policy['apply-to'] };
    const policies = new Map(vhost.policies).set(own.name, own);
    const moving = queues.filter(
      (queue) => canBeQuorum(queue) && matchingPolicies({ policies }, queue.name, classic.policyTarget)[0] === own,
    );
    revisePolicy(draft, policy, (held) => unmirrored(held, held, moving.length > 0, () => undefined));
    for (const queue of moving) makeQuorum(draft, queue);
  },
});

export const removedFeatures: Rule<Case, FixName> = {
  severity: 'risk',
  lesson: 'mirrored-queues',
  title: { en: 'Features that RabbitMQ 4.2 does not have', 'zh-CN': 'RabbitMQ 4.2 已没有的功能' },
  consequence: {
    en: 'It refuses a whole policy that mirrors. It takes the other settings, and ignores them.',
    'zh-CN': '含镜像设置的策略会被整条拒绝；其他设置会被接受，但不起作用。',
  },
  cases: {
    mirroring: { en: 'The policy {{name}} mirrors classic queues', 'zh-CN': '策略 {{name}} 为经典队列设置了镜像' },
    'ignored-setting': { en: '{{name}} sets {{word}}', 'zh-CN': '{{name}} 设置了 {{word}}' },
  },
  fixes: {
    unmirror: { en: 'Use quorum queues instead', 'zh-CN': '改用仲裁队列' },
    'remove-setting': { en: 'Remove the setting', 'zh-CN': '删除这项设置' },
  },

  *find(design): Generator<Finding<Case, FixName>> {
    const { lab, vhost, queues } = design;
    for (const policy of lab.definitions.policies.filter((each) => each.vhost === vhost.name)) {
      const { name, definition } = policy;
      const subject = policyKey(vhost.name, name);
      const ignored = ignoredKeys(definition, '');
      if (Object.keys(definition).some(isMirroringKey)) {
        yield {
          case: 'mirroring',
          subject,
          values: { name },
          fix: unmirror(design, policy),
          demo: (given) => ({
            lab: staged({ ...given, profile: '4.2' }),
            forMs: 0,
            find: (events) => ofType(events, 'refused').find((event) => event.kind === 'policy' && event.name === name),
          }),
        };
      } else if (ignored.length > 0) {
        const apply = (draft: Lab): void =>
          revisePolicy(draft, policy, (held) => ({ ...held, definition: withoutFields(held.definition, ignored) }));
        yield {
          case: 'ignored-setting',
          subject,
          values: { name, word: ignored.join(', ') },
          fix: { name: 'remove-setting', apply },
        };
      }
    }
    for (const queue of queues) {
      const ignored = ignoredKeys(queue.arguments, 'x-');
      if (ignored.length === 0) continue;
      yield {
        case: 'ignored-setting',
        subject: keyOfQueue(queue),
        values: { name: queue.name, word: ignored.join(', ') },
        fix: { name: 'remove-setting', apply: (draft) => setArguments(draft, queue, {}, ignored) },
      };
    }
  },
};
