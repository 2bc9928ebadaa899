import type { FieldTable } from '../amqp/table';
import { type ItemKey, clientKey, refOf } from '../lab/keys';
import { type Lab, vhostsOf } from '../lab/lab';
import { type Parameter, parameterKey, parametersOf, shovelName } from '../lab/parameters';
import { runsAs } from '../lab/targets';
import { freshName, nameProblem } from './names';
import { type EditResult, type Edited, change } from './outcome';
import { uriTo } from './uris';

// What shovels and federation upstreams have in common: each is a runtime parameter of a vhost.

export const findParameter = (lab: Lab, key: ItemKey): Parameter | undefined =>
  parametersOf(lab.definitions).find((parameter) => parameterKey(parameter) === key);

/** Adds it under its own name if that is free. */
export function withParameter(lab: Lab, wanted: Parameter): Edited {
  const isTaken = (name: string): boolean => findParameter(lab, parameterKey({ ...wanted, name })) !== undefined;
  const parameter = { ...wanted, name: freshName(wanted.name, isTaken) };
  const { parameters } = lab.definitions;
  const others: unknown[] = Array.isArray(parameters) ? parameters : [];
  const added = change(lab, ({ definitions }) => {
    definitions.parameters = [...others, parameter];
  });
  return { lab: added, key: parameterKey(parameter) };
}

/** A shovel has no ends until it is linked. An upstream leads to another vhost, if there is one. */
export function addParameter(lab: Lab, kind: 'shovel' | 'upstream', vhost: string): Edited {
  const component = kind === 'shovel' ? kind : 'federation-upstream';
  const value = { 'ack-mode': 'on-confirm' };
  const blank: Parameter = { vhost, component, name: `${kind}-1`, value };
  const other = vhostsOf(lab).findLast((name) => name !== vhost);
  if (kind === 'shovel' || other === undefined) return withParameter(lab, blank);
  return withParameter(lab, { ...blank, value: { uri: uriTo(lab, blank, other), ...value } });
}

export const withSettings = (lab: Lab, key: ItemKey, settings: FieldTable): Lab =>
  change(lab, (draft) => {
    const parameter = findParameter(draft, key);
    if (parameter) parameter.value = settings;
  });

/** Scripted faults and positions know a shovel or a link by its name as a client. */
export function renameRelays(draft: Lab, renamed: (client: string) => string): void {
  const own = new Set(draft.clients.map(({ name }) => name));
  const follow = (client: string): string => (own.has(client) ? client : renamed(client));
  for (const { fault } of draft.faults) if (fault.type === 'client-link') fault.client = follow(fault.client);
  const places = Object.entries(draft.positions).map(([key, position]) => {
    const ref = refOf(key);
    return [
      ref?.kind === 'client' ? key.replace(clientKey(ref.name), clientKey(follow(ref.name))) : key,
      position,
    ] as const;
  });
  draft.positions = Object.fromEntries(places);
}

export function renameParameter(lab: Lab, old: Parameter, name: string): EditResult {
  const [oldKey, key] = [parameterKey(old), parameterKey({ ...old, name })];
  if (key === oldKey) return { lab, key };
  const problem = nameProblem(name, findParameter(lab, key) !== undefined);
  if (problem) return { problem };
  const isShovel = old.component === 'shovel';
  const follow = (table: FieldTable, field: string): FieldTable =>
    !isShovel && table[field] === old.name ? { ...table, [field]: name } : table;
  const renamed = change(lab, (draft) => {
    for (const each of parametersOf(draft.definitions)) {
      if (parameterKey(each) === oldKey) each.name = name;
      else if (each.vhost === old.vhost && Array.isArray(each.value)) {
        each.value = each.value.map((member: FieldTable) => follow(member, 'upstream'));
      }
    }
    for (const policy of draft.definitions.policies) {
      if (policy.vhost === old.vhost) policy.definition = follow(policy.definition, 'federation-upstream');
    }
    const position = lab.positions[oldKey];
    delete draft.positions[oldKey];
    renameRelays(draft, (client) => {
      if (!runsAs(old, client)) return client;
      return isShovel ? shovelName(old.vhost, name) : name + client.slice(old.name.length);
    });
    if (position) draft.positions[key] = position;
  });
  return { lab: renamed, key };
}
