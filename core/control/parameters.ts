import { amqpError } from '../amqp/errors';
import type { FieldTable, FieldValue } from '../amqp/table';
import { VHOST_LIMITS, readLimits } from '../broker/access/limits';
import { changePolicy } from '../broker/policies/apply';
import type { Policy } from '../broker/policies/policy';
import { policyFault } from '../broker/policies/validate';
import { PROFILES } from '../broker/profiles';
import { parameterFault } from '../broker/relays/validate';
import { askForReview } from '../broker/relays/waking';
import { validationFailed } from '../broker/validation';
import { MAIN_BROKER, nodeOf } from '../cluster/state';
import { record } from '../insight/trace';
import { type Parameter, parameterKey } from '../lab/parameters';
import type { World } from '../world';
import { recordAccess } from './access';
import { type Outcome, inVhost, onBroker } from './admin';

// Management of what RabbitMQ keeps as runtime parameters: policies, shovels and upstreams, limits and global parameters.
// Each function returns the text of the refusal, if there is one.

export const putPolicy = (world: World, vhostName: string, policy: Policy): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    const fault = policyFault(policy, PROFILES[world.profile]);
    if (fault) return fault;
    record(world, { type: 'policy-set', vhost: vhostName, name: policy.name });
    changePolicy(world, vhost, 'policies', policy.name, policy);
    return undefined;
  });

export const deletePolicy = (world: World, vhostName: string, name: string): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    if (!vhost.policies.has(name)) return amqpError('NOT_FOUND', `no policy '${name}' in vhost '${vhostName}'`);
    record(world, { type: 'policy-deleted', vhost: vhostName, name });
    changePolicy(world, vhost, 'policies', name, undefined);
    return undefined;
  });

/** `user` is given by a `PUT` alone. RabbitMQ does not ask where the shovels of an import or of rabbitmqctl lead. */
export const putParameter = (world: World, parameter: Parameter, user?: string): Outcome =>
  inVhost(world, parameter.vhost, (vhost, node) => {
    const { vhosts } = nodeOf(world.cluster, node).metadata;
    const checkVhost = (name: string): Outcome =>
      user === undefined || vhosts.get(name)?.permissions.has(user)
        ? undefined
        : `user "${user}" may not connect to vhost "${name}"`;
    const fault = parameterFault(parameter, PROFILES[world.profile], checkVhost);
    if (fault) return fault;
    vhost.parameters.set(parameterKey(parameter), Object.freeze({ ...parameter }));
    askForReview(world);
    return undefined;
  });

export const deleteParameter = (world: World, parameter: Parameter): Outcome =>
  inVhost(world, parameter.vhost, (vhost) => {
    if (vhost.parameters.delete(parameterKey(parameter))) askForReview(world);
    return undefined;
  });

export const putOperatorPolicy = (world: World, vhostName: string, policy: Policy): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    const fault = policyFault(policy, PROFILES[world.profile], 'operator');
    if (fault) return fault;
    recordAccess(world, 'operator-policy', true, policy.name, vhostName);
    changePolicy(world, vhost, 'operatorPolicies', policy.name, policy);
    return undefined;
  });

export const deleteOperatorPolicy = (world: World, vhostName: string, name: string): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    if (!vhost.operatorPolicies.has(name)) return undefined;
    recordAccess(world, 'operator-policy', false, name, vhostName);
    changePolicy(world, vhost, 'operatorPolicies', name, undefined);
    return undefined;
  });

/** Replaces all the limits of the vhost. What is already over one stays. */
export const putVhostLimits = (world: World, vhostName: string, table: FieldTable): Outcome =>
  inVhost(world, vhostName, (vhost) => {
    const limits = readLimits(table, VHOST_LIMITS, 'limits');
    if (typeof limits === 'string') return validationFailed(limits);
    vhost.limits = limits;
    return recordAccess(world, 'vhost-limits', Object.keys(limits).length > 0, vhostName, vhostName);
  });

export const putGlobalParameter = (world: World, name: string, value: FieldValue): Outcome =>
  onBroker(world, MAIN_BROKER, ({ globalParameters }) => void globalParameters.set(name, value));

export const deleteGlobalParameter = (world: World, name: string): Outcome =>
  onBroker(world, MAIN_BROKER, ({ globalParameters }) => void globalParameters.delete(name));
