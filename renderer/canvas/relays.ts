import { type ItemKey, clientKey, parameterKey } from '../../core';
import type { GraphNode, RelayNode } from '../../core/present/graph';
import type { Action } from '../state/action';
import { run } from '../state/run.svelte';
import { t } from '../state/settings.svelte';
import { scene } from './scene.svelte';

const isRelay = (node: GraphNode | undefined): node is RelayNode =>
  node?.kind === 'shovel' || node?.kind === 'upstream';

/** A federation link is edited through its upstream. Anything else stands for itself. */
export function ownerKey(key: ItemKey): ItemKey {
  const node = scene.graph.nodes.get(key);
  return isRelay(node) ? parameterKey(node.parameter) : key;
}

/** An upstream goes with the last of its links. */
export function withUpstreams(keys: readonly ItemKey[]): ItemKey[] {
  const links = run.topology.relays?.map(({ name }) => clientKey(name)) ?? [];
  const kept = new Set(links.filter((key) => !keys.includes(key)).map(ownerKey));
  return [...keys, ...keys.map(ownerKey).filter((key) => !kept.has(key))];
}

export function toggleCut(client: string): void {
  run.input({ type: 'client-link', client, cut: !run.relays.get(clientKey(client))?.cut });
}

export function relayActions(): Action[] {
  const [node, ...others] = scene.selected;
  const client = others.length === 0 && isRelay(node) ? node.client : undefined;
  const view = client === undefined ? undefined : run.relays.get(clientKey(client));
  return [
    {
      id: 'run.cut-link',
      label: t(view?.cut ? 'relays.heal' : 'relays.cut'),
      menu: 'run',
      group: 'item',
      shortcut: 'K',
      disabled: !view,
      run: () => toggleCut(client ?? ''),
    },
  ];
}
