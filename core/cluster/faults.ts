import { amqpError } from '../amqp/errors';
import { discard, discardInbox } from '../broker/channels/closing';
import { announceClose } from '../broker/connections/closing';
import type { Connection } from '../broker/connections/connection';
import { resumeDelays } from '../broker/delays/store';
import { removeExchange } from '../broker/exchanges/bindings';
import { PROFILES } from '../broker/profiles';
import { auditQueues } from '../broker/queues/mirrored/audit';
import { abandonOutboxes } from '../broker/queues/outbox';
import { haltQueue, keepProcesses } from '../broker/queues/process';
import { record } from '../insight/trace';
import { forEachCaused } from '../sim/clock';
import { itemsFrom } from '../sim/log';
import { hangUpOnClient } from '../wire';
import type { World } from '../world';
import { updateAlarms } from './alarms';
import { releaseHeld } from './freezing';
import { updateLines } from './network';
import { rejoin } from './rejoin';
import { type Metadata, createMemory, nextPid, nodesOf, nodesSharing, queuesIn } from './state';

export const SHUTDOWN = amqpError('CONNECTION_FORCED', "broker forced connection closure with reason 'shutdown'");

function loseTransientExchanges(world: World, { vhosts }: Metadata): void {
  for (const vhost of vhosts.values()) {
    forEachCaused(world, vhost.exchanges.values(), (exchange) => {
      if (!exchange.durable) removeExchange(world, vhost, exchange, 'node-down');
    });
  }
}

function dropConnection(world: World, connection: Connection, orderly: boolean): void {
  const { socket, channels, unread, state } = connection;
  for (const channel of channels.values()) discardInbox(world, channel, 'node-down');
  for (const frame of unread ? itemsFrom(unread) : []) {
    if (frame.type === 'frame') discard(world, socket, frame.method, 'node-down');
  }
  if (orderly && state === 'open') announceClose(world, connection, SHUTDOWN);
  hangUpOnClient(world, socket);
}

function takeDown(world: World, name: string, change: 'stopped' | 'killed'): void {
  const node = world.cluster.nodes.get(name);
  const orderly = change === 'stopped';
  if (node?.paused) {
    record(world, { type: 'node', node: name, change });
    node.paused = false;
    node.state = change;
  }
  // A frozen node cannot hear that it is to stop.
  if (!node?.memory || (orderly && node.freeze)) return;
  const { memory, metadata } = node;
  record(world, { type: 'node', node: name, change });
  releaseHeld(world, node);
  node.state = change;
  forEachCaused(world, memory.connections.values(), (connection) => dropConnection(world, connection, orderly));
  const isLast = nodesSharing(world.cluster, metadata).every((other) => other === node || !other.memory);
  forEachCaused(world, memory.queues.values(), (process) => haltQueue(world, process, { orderly, isLast }));
  if (isLast && !PROFILES[world.profile].keepsTransientExchanges) loseTransientExchanges(world, metadata);
  node.memory = undefined;
  node.forcedAlarms.clear();
  abandonOutboxes(world, name);
  const isSplit = nodesOf(world.cluster, node.broker).some((other) => other.metadata !== metadata);
  auditQueues(world, isSplit ? 'split-brain' : 'node-down');
  updateLines(world);
  updateAlarms(world);
}

/** Like `rabbitmqctl stop_app`: clients are told, and queues finish writing. */
export const stopNode = (world: World, node: string): void => takeDown(world, node, 'stopped');

/** Like `kill -9`. */
export const killNode = (world: World, node: string): void => takeDown(world, node, 'killed');

export function startNode(world: World, name: string): void {
  const node = world.cluster.nodes.get(name);
  if (!node || node.memory) return;
  rejoin(world, node);
  node.paused = false;
  node.state = 'running';
  node.memory = createMemory(nextPid(world.cluster), world.nowMs);
  node.disk.lost = false;
  for (const queue of queuesIn(node.metadata)) if (queue.leader === name) queue.ended = false;
  record(world, { type: 'node', node: name, change: 'started' });
  // The lines come first, so that what its queues send as they start finds its peers ready.
  updateLines(world);
  keepProcesses(world, name);
  resumeDelays(world, node);
}
