import { accountOf } from '../../lab/access';
import { type ItemKey, clientKey, declaredKey, nodeKey, noteKey, policyKey, userKey } from '../../lab/keys';
import { type Lab, vhostsOf } from '../../lab/lab';
import { parameterKey, parametersOf } from '../../lab/parameters';
import { hasClient, nodeNamesOf } from '../../lab/targets';
import { isPredeclared } from './contents';

/** The keys of whatever has this name, as lessons name things without saying what kind they are. */
export function keysNamed(lab: Lab, name: string): ItemKey[] {
  const { definitions, notes, positions } = lab;
  const named = <Item extends { name: string }>(items: Item[]): Item[] => items.filter((item) => item.name === name);
  const declared = (kind: 'exchange' | 'queue'): ItemKey[] =>
    vhostsOf(lab)
      .filter(
        (vhost) =>
          (kind === 'exchange' && isPredeclared(name)) ||
          declaredKey(kind, vhost, name) in positions ||
          named<{ name: string; vhost: string }>(definitions[`${kind}s`]).some((item) => item.vhost === vhost),
      )
      .map((vhost) => declaredKey(kind, vhost, name));
  return [
    ...(hasClient(lab, name) ? [clientKey(name)] : []),
    ...declared('exchange'),
    ...declared('queue'),
    ...named(parametersOf(definitions)).map(parameterKey),
    ...(notes.some(({ id }) => id === name) ? [noteKey(name)] : []),
    ...(nodeNamesOf(lab).includes(name) ? [nodeKey(name)] : []),
  ];
}

/** What the inspector can show under this name: a policy or a user, which are not drawn, or else something that is. */
export function keyToInspect(lab: Lab, name: string): ItemKey | undefined {
  const policy = lab.definitions.policies.find((each) => each.name === name);
  if (policy) return policyKey(policy.vhost, name);
  return accountOf(lab.definitions, name) ? userKey(name) : keysNamed(lab, name)[0];
}
