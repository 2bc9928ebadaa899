import { compilePattern } from '../broker/policies/pattern';
import { copyItems } from '../edits/copy';
import { destinationKey, hasEndsAmong, itemKeysOf, sourceKey } from '../edits/find';
import { removeVhost } from '../edits/vhosts';
import { onlyVhost } from '../formats/definitions';
import { asPolicy, operatorPoliciesOf, permissionsOf, topicPermissionsOf, usersOf } from '../lab/access';
import type { Definitions, PolicyDefinition } from '../lab/definitions';
import { type ItemKey, bindingKey } from '../lab/keys';
import { type Lab, vhostsOf } from '../lab/lab';
import { type Parameter, parameterKey, parametersOf } from '../lab/parameters';

const FEDERATION_KEYS = ['federation-upstream', 'federation-upstream-set'];

export function labOfVhost(lab: Lab, vhost: string): Lab {
  const others = vhostsOf(lab).filter((other) => other !== vhost);
  return { ...others.reduce(removeVhost, lab), definitions: onlyVhost(lab.definitions, vhost) };
}

/** A pattern that Warren cannot run may match. */
function mayApply(policy: PolicyDefinition, { exchanges, queues }: Definitions): boolean {
  const matches = compilePattern(policy.pattern);
  const applyTo = policy['apply-to'];
  const targets = applyTo === 'all' ? [...exchanges, ...queues] : applyTo === 'exchanges' ? exchanges : queues;
  return targets.some(({ vhost, name }) => vhost === policy.vhost && (typeof matches !== 'function' || matches(name)));
}

/** The policies that bear on the part, and the upstreams of the vhosts in which one of them federates. */
function policiesFor(part: Definitions, whole: Definitions): Pick<Definitions, 'policies' | 'parameters'> {
  const policies = whole.policies.filter((policy) => mayApply(policy, part));
  const federating = policies.filter(({ definition }) => FEDERATION_KEYS.some((key) => key in definition));
  const upstreams = parametersOf(whole).filter(
    ({ vhost, component }) => component !== 'shovel' && federating.some((policy) => policy.vhost === vhost),
  );
  const chosen = parametersOf(part).filter((each) => !upstreams.some((upstream) => isSameParameter(upstream, each)));
  const caps = operatorPoliciesOf(whole).filter((each) => mayApply(asPolicy(each), part));
  return { policies, parameters: [...chosen, ...upstreams, ...caps] };
}

const isSameParameter = (a: Parameter, b: Parameter): boolean => parameterKey(a) === parameterKey(b);

/** The vhosts themselves, and the users who may enter them. */
function accessTo(vhosts: readonly string[], whole: Definitions): Pick<Definitions, 'vhosts'> {
  const isInside = ({ vhost }: { vhost: string }): boolean => vhosts.includes(vhost);
  const permissions = permissionsOf(whole).filter(isInside);
  const admitted = new Set(permissions.map(({ user }) => user));
  const accounts = {
    users: usersOf(whole).filter(({ name }) => admitted.has(name)),
    permissions,
    topic_permissions: topicPermissionsOf(whole).filter((each) => isInside(each) && admitted.has(each.user)),
  };
  return { vhosts: whole.vhosts.filter(({ name }) => vhosts.includes(name)), ...(admitted.size > 0 && accounts) };
}

/** The chosen items, the bindings between them, and what makes them behave as they do. A binding brings its ends. */
export function labOfSelection(lab: Lab, keys: readonly ItemKey[]): Lab {
  const selected = new Set(keys);
  const edges = lab.definitions.bindings.filter((binding) => selected.has(bindingKey(binding)));
  const part = copyItems(lab, [...keys, ...edges.map(sourceKey), ...edges.map(destinationKey)]);
  const items = new Set(itemKeysOf(part));
  const bindings = part.definitions.bindings.filter((each) => hasEndsAmong(items, each));
  const vhosts = vhostsOf(part);
  return {
    ...lab,
    clients: part.clients,
    notes: part.notes,
    positions: part.positions,
    faults: [],
    separateVhosts: lab.separateVhosts.filter(({ vhost }) => vhosts.includes(vhost)),
    definitions: {
      // It says how the users' passwords were hashed.
      rabbit_version: lab.definitions.rabbit_version,
      ...part.definitions,
      ...accessTo(vhosts, lab.definitions),
      ...policiesFor(part.definitions, lab.definitions),
      bindings,
    },
  };
}
