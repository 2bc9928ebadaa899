import type { FieldTable } from '../amqp/table';
import { type AppliedPolicies, appliedPolicies, effectiveDefinition } from '../broker/policies/operator';
import { EXCHANGES } from '../broker/policies/settings';
import { PROFILES } from '../broker/profiles';
import { declaredType } from '../broker/queues/declare';
import { isQueueTypeName, policyTargetOf } from '../broker/queues/types';
import { type Vhost, createVhost } from '../broker/vhost';
import type { QueueTypeName } from '../control/views';
import { asPolicy, operatorPoliciesOf } from '../lab/access';
import type { Definitions, ExchangeDefinition, QueueDefinition } from '../lab/definitions';
import { policyOf } from '../run/declaring';

export interface Standing extends AppliedPolicies {
  readonly type: QueueTypeName | 'exchange';
  /** What its policy and its operator policy come to. */
  readonly settings: FieldTable;
}

/** Which policies reach each queue and exchange, whether or not a broker would take them. */
export function standingsIn(
  definitions: Definitions,
): (item: QueueDefinition | ExchangeDefinition, kind: 'queue' | 'exchange') => Standing {
  const vhosts = new Map<string, Vhost>();
  function vhostNamed(name: string): Vhost {
    const vhost = vhosts.get(name) ?? createVhost(name, PROFILES['3.13']);
    vhosts.set(name, vhost);
    return vhost;
  }
  for (const { name, metadata: { default_queue_type: type } = {} } of definitions.vhosts) {
    if (isQueueTypeName(type)) vhostNamed(name).defaultQueueType = type;
  }
  for (const policy of definitions.policies) vhostNamed(policy.vhost).policies.set(policy.name, policyOf(policy));
  for (const policy of operatorPoliciesOf(definitions).map(asPolicy)) {
    vhostNamed(policy.vhost).operatorPolicies.set(policy.name, policyOf(policy));
  }

  return (item, kind) => {
    const vhost = vhostNamed(item.vhost);
    const type =
      kind === 'exchange' ? kind : declaredType(vhost, { ...item, autoDelete: item.auto_delete, owner: undefined });
    const applied = appliedPolicies(vhost, item.name, type === 'exchange' ? EXCHANGES : policyTargetOf(type));
    return { ...applied, type, settings: effectiveDefinition(applied) };
  };
}
