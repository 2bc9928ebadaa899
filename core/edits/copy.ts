import type { BindingDefinition } from '../lab/definitions';
import { type ItemKey, bindingKey, clientKey, exchangeKey, noteKey, queueKey, refOf } from '../lab/keys';
import { type Lab, type Position, createLab, vhostsOf } from '../lab/lab';
import { parameterKey, parametersOf } from '../lab/parameters';
import { moveItems } from './add';
import { PREDECLARED_TYPES, destinationKey, hasEndsAmong, itemKeysOf, ownQueueKey, sourceKey } from './find';
import { freshName, keyOf, takenKeys } from './names';
import { change } from './outcome';
import { withParameter } from './parameters';
import { renameAll } from './rename';
import { moveVhost } from './vhosts';

/** The chosen items as a small lab of their own, with every binding that touches them. */
export function copyItems({ definitions, clients, notes, positions }: Lab, keys: readonly ItemKey[]): Lab {
  const chosen = new Set([...keys, ...keys.map(ownQueueKey)]);
  const parameters = parametersOf(definitions).filter((each) => chosen.has(parameterKey(each)));
  return createLab({
    definitions: {
      exchanges: definitions.exchanges.filter(
        ({ vhost, name }) => chosen.has(exchangeKey(vhost, name)) && !PREDECLARED_TYPES.has(name),
      ),
      queues: definitions.queues.filter(({ vhost, name }) => chosen.has(queueKey(vhost, name))),
      bindings: definitions.bindings.filter((each) => chosen.has(sourceKey(each)) || chosen.has(destinationKey(each))),
      ...(parameters.length > 0 && { parameters }),
    },
    clients: clients.filter(({ name }) => chosen.has(clientKey(name))),
    notes: notes.filter(({ id }) => chosen.has(noteKey(id))),
    positions: Object.fromEntries(Object.entries(positions).filter(([key]) => chosen.has(key))),
  });
}

/** A small lab with all of its items moved to one vhost. */
export const inVhostAlone = (group: Lab, vhost: string): Lab =>
  vhostsOf(group).reduce((each, from) => moveVhost(each, from, vhost), group);

/** Adds a small lab, such as a copy or a pattern, to a vhost, moved by `offset`. Names that are taken get fresh ones. */
export function pasteItems(lab: Lab, group: Lab, vhost: string, offset: Position): { lab: Lab; keys: ItemKey[] } {
  const moved = inVhostAlone(group, vhost);
  const fresh = renameAll(moved, freshNames(lab, moved));
  const keys = itemKeysOf(fresh);
  const bindings = newBindings(lab, fresh);
  let merged = change(lab, ({ definitions, clients, notes }) => {
    definitions.exchanges.push(...fresh.definitions.exchanges);
    definitions.queues.push(...fresh.definitions.queues);
    definitions.policies.push(...fresh.definitions.policies);
    definitions.bindings.push(...bindings);
    clients.push(...fresh.clients);
    notes.push(...fresh.notes);
  });
  const places = Object.entries(fresh.positions)
    .filter(([key]) => keys.includes(key) || !(key in lab.positions))
    .map(([key, { x, y }]) => [key, { x: x + offset.x, y: y + offset.y }] as const);
  for (const parameter of parametersOf(fresh.definitions)) {
    const added = withParameter(merged, parameter);
    merged = added.lab;
    keys.push(added.key);
  }
  return { lab: moveItems(merged, places), keys };
}

function freshNames(lab: Lab, group: Lab): Map<ItemKey, string> {
  const inLab = takenKeys(lab);
  const inGroup = takenKeys(group);
  const taken = new Set([...inLab, ...inGroup]);
  const names = new Map<ItemKey, string>();
  for (const key of inGroup) {
    const ref = refOf(key);
    if (!ref || !inLab.has(key)) continue;
    const name = freshName(ref.name, (candidate) => taken.has(keyOf({ ...ref, name: candidate })));
    taken.add(keyOf({ ...ref, name }));
    names.set(key, name);
  }
  return names;
}

/** The group's bindings that the lab lacks, and that will have both their ends. */
function newBindings(lab: Lab, group: Lab): BindingDefinition[] {
  const items = new Set([...itemKeysOf(lab), ...itemKeysOf(group)]);
  const bound = new Set(lab.definitions.bindings.map(bindingKey));
  return group.definitions.bindings.filter((each) => !bound.has(bindingKey(each)) && hasEndsAmong(items, each));
}
