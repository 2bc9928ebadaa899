import { type Fault, NODE_NAMES, type NodeView, growCluster, nodeKey, removeItems } from '../../core';
import {
  type FaultKind,
  faultOf,
  faultsFor,
  faultsForLink,
  isPartitioned,
  kindOf,
  wordFault,
} from '../../core/present/cluster/faults';
import { changesFor, needsSync } from '../../core/present/cluster/members';
import { isUp } from '../../core/present/cluster/wires';
import { insertPattern } from '../canvas/arranging';
import type { Action } from '../state/action';
import { run } from '../state/run.svelte';
import { t } from '../state/settings.svelte';
import { VIEWS, workspace } from '../state/workspace.svelte';
import { removeWithCare } from './removal.svelte';
import { type Row, stage } from './stage.svelte';

/** An action with the words for a small button. */
export interface Offer extends Action {
  short: string;
  help?: string;
  /** Its button is about to offer something else, so the second click of a double click must not count. */
  once?: true;
}

function faultOffer(fault: Fault, target: string): Offer & { kind: FaultKind } {
  const kind = kindOf(fault);
  return {
    id: `fault.${kind}.${target}`,
    kind,
    label: wordFault(t, fault),
    short: t(`cluster.fault.${kind}.short`),
    help: t(`cluster.fault.${kind}.help`),
    once: true,
    group: fault.type === 'alarm' ? 'alarm' : 'fault',
    run: () => run.input(fault),
  };
}

export const nodeFaults = (node: NodeView): ReturnType<typeof faultOffer>[] =>
  faultsFor(node, run.nodes).map((kind) => faultOffer(faultOf(kind, { node: node.name }), node.name));

/** Those that have a button on the node. A node that is down offers only the way back. */
export const quickFaults = (node: NodeView): ReturnType<typeof faultOffer>[] =>
  nodeFaults(node)
    .filter(({ kind }) => kind !== 'wipe')
    .slice(0, isUp(node) ? 3 : 1);

export const linkFaults = (client: string): Offer[] =>
  faultsForLink(run.clientLinks.find((link) => link.client === client)).map((kind) =>
    faultOffer(faultOf(kind, { client }), client),
  );

export const isRemovable = (node: string): boolean =>
  workspace.lab.nodes.length > 1 && workspace.lab.nodes.some(({ name }) => name === node);

export function nodeActions(node: NodeView): Action[] {
  const { name } = node;
  const remove = {
    id: `node.remove.${name}`,
    label: t('cluster.action.removeNode', { node: name }),
    run: () => removeWithCare((lab) => removeItems(lab, [nodeKey(name)])),
  };
  return [...nodeFaults(node), ...(isRemovable(name) ? [remove] : [])];
}

export function memberOffers({ key, vhost, name: queue }: Row, node: NodeView): Offer[] {
  const placement = run.placements.get(key);
  return (placement ? changesFor(placement, node, run.nodes) : []).map((action) => ({
    id: `member.${action}`,
    label: t(`cluster.member.${action}.label`, { queue, node: node.name }),
    short: t(`cluster.member.${action}.short`),
    once: true,
    run: () => run.input({ type: 'replica', vhost, queue, node: node.name, action }),
  }));
}

export function syncOffers({ key, vhost, name: queue }: Row): Offer[] {
  const placement = run.placements.get(key);
  if (!placement || !needsSync(placement)) return [];
  const [label, short] = [t('cluster.member.sync.label', { queue }), t('cluster.member.sync.short')];
  return [{ id: 'member.sync', label, short, run: () => run.input({ type: 'sync', vhost, queue }) }];
}

function growTo(count: number): void {
  workspace.document.edit((lab) => growCluster(lab, count));
  workspace.view = 'cluster';
}

/** The fewest nodes of which a majority outlives any one. */
export const growToThree = (): void => growTo(3);

export async function tryQuorumQueue(): Promise<void> {
  growToThree();
  await insertPattern('quorum');
}

export function wholeClusterOffers(): Record<'addNode' | 'cut' | 'heal' | 'rebalance' | 'script', Offer> {
  const { length } = workspace.lab.nodes;
  const offer = (name: 'addNode' | 'cut' | 'rebalance' | 'script', disabled: boolean, act: () => void): Offer => ({
    id: `cluster.${name}`,
    label: t(`cluster.action.${name}`),
    short: t(`cluster.bar.${name}`),
    menu: 'run',
    group: 'cluster',
    disabled,
    run: act,
  });
  return {
    addNode: offer('addNode', length === NODE_NAMES.length, () => growTo(length + 1)),
    cut: offer('cut', length === 1, () => (stage.asking = 'cut')),
    heal: { ...faultOffer({ type: 'heal' }, ''), menu: 'run', group: 'cluster', disabled: !isPartitioned(run.nodes) },
    rebalance: offer('rebalance', length === 1, () => run.input({ type: 'rebalance' })),
    script: offer('script', false, () => (stage.asking = 'script')),
  };
}

const switchActions = (): Action[] =>
  VIEWS.map((view, index) => ({
    id: `view.${view}`,
    label: t(`cluster.show.${view}`),
    menu: 'view',
    group: 'views',
    shortcut: String(index + 1),
    checked: workspace.view === view,
    run: () => (workspace.view = view),
  }));

export const clusterActions = (): Action[] => [
  ...switchActions(),
  ...Object.values(wholeClusterOffers()),
  ...run.nodes.flatMap(nodeActions).filter(({ id }) => !id.startsWith('fault.heal')),
];
