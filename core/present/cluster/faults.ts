import type { NodeView } from '../../control/views';
import { MAX_DURATION_MS } from '../../lab/clients';
import { ALARMS, type Fault, NODE_ACTIONS, type ScriptedFault } from '../../lab/cluster';
import type { Lab } from '../../lab/lab';
import { targetsOf } from '../../lab/targets';
import type { Translate } from '../language';
import { formatDuration } from '../units';

// Faults as a user picks them: one flat list of kinds, each with at most one target.

export const FAULT_KINDS = [
  ...NODE_ACTIONS,
  'partition',
  'heal',
  'raise-memory',
  'clear-memory',
  'raise-disk',
  'clear-disk',
  'cut-link',
  'slow-link',
  'mend-link',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

const USUAL_DELAY_MS = 2000;

export function kindOf(fault: Fault): FaultKind {
  switch (fault.type) {
    case 'node':
      return fault.action;
    case 'alarm':
      return `${fault.raised ? 'raise' : 'clear'}-${fault.alarm}`;
    case 'client-link':
      return fault.cut ? 'cut-link' : fault.delayMs ? 'slow-link' : 'mend-link';
    default:
      return fault.type;
  }
}

export function faultOf(kind: FaultKind, { node = '', client = '' }: { node?: string; client?: string }): Fault {
  switch (kind) {
    case 'partition':
      return { type: 'partition', nodes: [node] };
    case 'heal':
      return { type: 'heal' };
    case 'raise-memory':
    case 'clear-memory':
      return { type: 'alarm', node, alarm: 'memory', raised: kind === 'raise-memory' };
    case 'raise-disk':
    case 'clear-disk':
      return { type: 'alarm', node, alarm: 'disk', raised: kind === 'raise-disk' };
    case 'cut-link':
      return { type: 'client-link', client, cut: true };
    case 'slow-link':
      return { type: 'client-link', client, delayMs: USUAL_DELAY_MS };
    case 'mend-link':
      return { type: 'client-link', client };
    default:
      return { type: 'node', node, action: kind };
  }
}

export function wordFault(t: Translate, fault: Fault): string {
  const time = formatDuration(('delayMs' in fault && fault.delayMs) || 0);
  return t(`cluster.fault.${kindOf(fault)}.label`, { target: targetsOf(fault).join(', '), time });
}

export const isPartitioned = (nodes: readonly NodeView[]): boolean =>
  new Set(nodes.filter(({ broker }) => broker === '').map(({ side }) => side)).size > 1;

/** What would have an effect on a node as it is now, the most usual first. */
export function faultsFor(node: NodeView, nodes: readonly NodeView[]): FaultKind[] {
  const peers = nodes.filter((other) => other !== node && other.broker === node.broker);
  const network: FaultKind[] = peers.some(({ side }) => side === node.side)
    ? ['partition']
    : peers.length > 0
      ? ['heal']
      : [];
  const alarms = ALARMS.map((alarm) => `${node.forcedAlarms.includes(alarm) ? 'clear' : 'raise'}-${alarm}` as const);
  switch (node.state) {
    case 'running':
      return ['stop', 'kill', ...network, 'freeze', 'restart', 'wipe', ...alarms];
    case 'frozen':
      return ['thaw', 'kill', ...network, 'wipe'];
    default:
      return node.diskLost ? ['start', ...network] : ['start', 'wipe', ...network];
  }
}

export function faultsForLink(link: { cut: boolean; delayMs: number } | undefined): FaultKind[] {
  if (!link) return ['cut-link', 'slow-link'];
  return link.cut ? ['mend-link'] : ['mend-link', 'cut-link'];
}

/** Whether some two nodes that are on one side now would be parted. */
export const wouldCut = (chosen: readonly string[], nodes: readonly NodeView[]): boolean =>
  nodes.some(
    (a) =>
      chosen.includes(a.name) &&
      nodes.some((b) => !chosen.includes(b.name) && a.broker === b.broker && a.side === b.side),
  );

/** Another kind of fault, with the same target if that suits it. */
export function withKind(fault: Fault, kind: FaultKind, { nodes, clients }: Lab): Fault {
  const [target] = targetsOf(fault);
  const isOnClient = fault.type === 'client-link';
  return faultOf(kind, {
    node: (isOnClient ? undefined : target) ?? nodes[0]?.name,
    client: isOnClient ? target : clients[0]?.name,
  });
}

const CURES: Partial<Record<FaultKind, FaultKind>> = {
  stop: 'start',
  kill: 'start',
  wipe: 'start',
  freeze: 'thaw',
  partition: 'heal',
  'raise-memory': 'clear-memory',
  'raise-disk': 'clear-disk',
  'cut-link': 'mend-link',
  'slow-link': 'mend-link',
};

/** A likely next line of the script: the cure for the last one, or else a kill. */
export function nextScripted(lab: Lab, nowMs: number): ScriptedFault {
  const { atMs = 0, fault = { type: 'heal' } } = lab.faults.at(-1) ?? {};
  const cure = CURES[kindOf(fault)];
  const laterMs = Math.ceil(Math.max(atMs, nowMs) / 1000) * 1000 + (cure ? 10_000 : 5000);
  return { atMs: Math.min(laterMs, MAX_DURATION_MS), fault: withKind(fault, cure ?? 'kill', lab) };
}
