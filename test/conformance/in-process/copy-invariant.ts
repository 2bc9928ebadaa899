import { expect } from 'vitest';
import { handleNodeTask } from '../../../core/cluster/dispatch';
import { startNode } from '../../../core/cluster/faults';
import { FIRST_NODE } from '../../../core/cluster/state';
import { deleteVhost } from '../../../core/control/admin';
import { eventsAfter } from '../../../core/insight/trace';
import { nextTask } from '../../../core/sim/clock';

function endedCopy(event) {
  if (event.type === 'routed') return event.copies.length > 0 ? event.deadLetterOf?.copyId : undefined;
  return event.type === 'acked' || event.type === 'dropped' || (event.type === 'delivered' && event.noAck)
    ? event.copyId
    : undefined;
}

/** Winds the world up. Every copy must then have ended exactly once, and no timer may stand. */
export function expectEveryCopyAccountedFor(world) {
  startNode(world, FIRST_NODE);
  for (const vhost of world.cluster.vhosts.keys()) deleteVhost(world, vhost);
  for (let task = nextTask(world, Infinity); task; task = nextTask(world, Infinity)) {
    if (task.to === 'node') handleNodeTask(world, task);
  }

  const routed = [];
  const ended = [];
  const inStreams = new Set();
  for (const event of eventsAfter(world.trace, 0)) {
    if (event.type === 'routed') routed.push(...event.copies.map(({ copyId }) => copyId));
    if (event.because === 'stream') inStreams.add(event.copyId);
    const copyId = event.type === 'acked' && inStreams.has(event.copyId) ? undefined : endedCopy(event);
    if (copyId !== undefined) ended.push(copyId);
  }
  expect(
    ended.sort((a, b) => a - b),
    'the copies that ended',
  ).toEqual(routed);
}
