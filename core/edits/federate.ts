import { matchingPolicies } from '../broker/policies/policy';
import { EXCHANGES } from '../broker/policies/settings';
import { QUEUE_TYPES } from '../broker/queues/types';
import { type PolicyDefinition, policySchema } from '../lab/definitions';
import { type ItemKey, clientKey, policyKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { type Parameter, isUnfinished, linkName, parameterKey } from '../lab/parameters';
import { findExchange, queueTypeIn } from './find';
import { freshName, literally, takenKeys } from './names';
import { type EditResult, change } from './outcome';

function policyInForce(
  lab: Lab,
  kind: 'exchange' | 'queue',
  vhost: string,
  name: string,
): Pick<PolicyDefinition, 'priority' | 'definition'> | undefined {
  const own = lab.definitions.policies.filter((policy) => policy.vhost === vhost);
  const policies = new Map(own.map((policy) => [policy.name, { ...policy, applyTo: policy['apply-to'] }]));
  const { capabilities } = QUEUE_TYPES[queueTypeIn(lab, vhost, name) ?? 'classic'];
  return matchingPolicies({ policies }, name, kind === 'exchange' ? EXCHANGES : capabilities.policyTarget)[0];
}

/** Writes the policy that federates one exchange or queue. Only one policy applies, so it takes over what is in force. */
export function federate(lab: Lab, upstream: Parameter, targetKey: ItemKey): EditResult {
  const target = refOf(targetKey);
  if (target?.kind !== 'queue' && target?.kind !== 'exchange') return { problem: 'relay-end' };
  const { kind, vhost, name } = target;
  if (vhost !== upstream.vhost) return { problem: 'other-vhost' };
  if (kind === 'exchange' && (name === '' || findExchange(lab, vhost, name)?.internal)) {
    return { problem: 'not-federable' };
  }
  const { priority = -1, definition = {} } = policyInForce(lab, kind, vhost, name) ?? {};
  if (Object.keys(definition).some((key) => key.startsWith('federation-'))) return { problem: 'already-federated' };
  const taken = takenKeys(lab);
  const policy = policySchema.parse({
    vhost,
    name: freshName(`federate-${name}`, (candidate) => taken.has(policyKey(vhost, candidate))),
    pattern: `^${literally(name)}$`,
    'apply-to': `${kind}s`,
    priority: priority + 1,
    definition: { ...definition, 'federation-upstream': upstream.name },
  });
  const federated = change(lab, ({ definitions }) => {
    definitions.policies.push(policy);
  });
  const key = isUnfinished(upstream) ? parameterKey(upstream) : clientKey(linkName(upstream.name, kind, vhost, name));
  return { lab: federated, key };
}

/** Whether a policy does nothing but name this upstream. */
export const servesOnly = ({ vhost, definition }: PolicyDefinition, upstream: Parameter): boolean =>
  upstream.component === 'federation-upstream' &&
  vhost === upstream.vhost &&
  definition['federation-upstream'] === upstream.name &&
  Object.keys(definition).length === 1;
