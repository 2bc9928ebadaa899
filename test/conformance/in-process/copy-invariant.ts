import { expect } from 'vitest';
import { heal } from '../../../core/cluster/cuts';
import { handleNodeTask } from '../../../core/cluster/dispatch';
import { startNode, stopNode } from '../../../core/cluster/faults';
import { thawNode } from '../../../core/cluster/freezing';
import { estrangedFrom } from '../../../core/cluster/split-brain';
import { deleteVhost } from '../../../core/control/admin';
import { shownVhosts } from '../../../core/control/live';
import { eventsAfter } from '../../../core/insight/trace';
import { nextTask } from '../../../core/sim/clock';

function endedCopy(event) {
  if (event.type === 'routed')
    return event.copies.length > 0 ? (event.deadLetterOf?.copyId ?? event.releaseOf) : undefined;
  return event.type === 'acked' || event.type === 'dropped' || (event.type === 'delivered' && event.noAck)
    ? event.copyId
    : undefined;
}

function runNodes(world, untilMs) {
  for (let task = nextTask(world, untilMs); task; task = nextTask(world, untilMs)) {
    if (task.to === 'node') handleNodeTask(world, task);
  }
}

/** Winds the world up. Every copy must then have ended exactly once, and no timer may stand. */
export function expectEveryCopyAccountedFor(world) {
  heal(world);
  for (const node of world.cluster.nodes.keys()) {
    thawNode(world, node);
    startNode(world, node);
    runNodes(world, world.nowMs);
  }
  // Nodes whose definitions have gone their own way come back only by restarting.
  const [first] = world.cluster.nodes.values();
  const estranged = estrangedFrom(world.cluster, first);
  for (const act of [stopNode, startNode]) {
    for (const node of estranged) {
      act(world, node);
      runNodes(world, world.nowMs);
    }
  }
  for (const { name } of shownVhosts(world)) deleteVhost(world, name);
  runNodes(world, Infinity);

  const routed = [];
  const ended = [];
  const inStreams = new Set();
  for (const event of eventsAfter(world.trace, 0)) {
    if (event.type === 'routed') routed.push(...event.copies.map(({ copyId }) => copyId));
    if (event.type === 'revived') routed.push(event.copyId);
    if (event.because === 'stream') inStreams.add(event.copyId);
    const copyId = event.type === 'acked' && inStreams.has(event.copyId) ? undefined : endedCopy(event);
    if (copyId !== undefined) ended.push(copyId);
  }
  expect(
    ended.sort((a, b) => a - b),
    'the copies that ended',
  ).toEqual(routed.sort((a, b) => a - b));
}
