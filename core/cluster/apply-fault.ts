import type { Fault, NodeAction } from '../lab/cluster';
import type { World } from '../world';
import { setAlarm } from './alarms';
import { heal, partition, setClientLink } from './cuts';
import { killNode, startNode, stopNode } from './faults';
import { freezeNode, thawNode } from './freezing';
import { wipeNode } from './membership';

type Act = (world: World, node: string) => void;

const NODE_ACTS: Record<NodeAction, readonly Act[]> = {
  stop: [stopNode],
  kill: [killNode],
  start: [startNode],
  restart: [stopNode, startNode],
  freeze: [freezeNode],
  thaw: [thawNode],
  wipe: [wipeNode],
};

/** `settle` lets all that is due now happen. A fault that makes no sense, such as starting a running node, does nothing. */
export function applyFault(world: World, fault: Fault, settle: () => void): void {
  if (fault.type === 'node') {
    for (const act of NODE_ACTS[fault.action]) {
      world.causeId = 0;
      act(world, fault.node);
      settle();
    }
    return;
  }
  world.causeId = 0;
  if (fault.type === 'partition') partition(world, fault.nodes);
  else if (fault.type === 'heal') heal(world);
  else if (fault.type === 'alarm') setAlarm(world, fault.node, fault.alarm, fault.raised);
  else setClientLink(world, fault.client, fault.cut ?? false, fault.delayMs ?? 0);
  settle();
}
