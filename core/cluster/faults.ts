import { amqpError } from '../amqp/errors';
import { discardInbox } from '../broker/channels/closing';
import { announceClose } from '../broker/connections/closing';
import { removeExchange } from '../broker/exchanges/bindings';
import { PROFILES } from '../broker/profiles';
import { haltQueue, startQueue } from '../broker/queues/process';
import { record } from '../insight/trace';
import { hangUpOnClient } from '../wire';
import type { World } from '../world';
import { createMemory, createRef, nextPid } from './state';

const SHUTDOWN = amqpError('CONNECTION_FORCED', "broker forced connection closure with reason 'shutdown'");

/** Handles each item as a direct consequence of the event just recorded. */
function forEachCaused<Item>(world: World, items: Iterable<Item>, handle: (item: Item) => void): void {
  const { causeId } = world;
  for (const item of items) {
    handle(item);
    world.causeId = causeId;
  }
}

function loseTransientExchanges(world: World): void {
  for (const vhost of world.cluster.vhosts.values()) {
    forEachCaused(world, vhost.exchanges.values(), (exchange) => {
      if (!exchange.durable) removeExchange(world, vhost, exchange, 'node-down');
    });
  }
}

function takeDown(world: World, name: string, change: 'stopped' | 'killed'): void {
  const node = world.cluster.nodes.get(name);
  if (!node?.memory) return;
  const orderly = change === 'stopped';
  record(world, { type: 'node', node: name, change });
  forEachCaused(world, node.memory.connections.values(), (connection) => {
    for (const channel of connection.channels.values()) discardInbox(world, channel, 'node-down');
    if (orderly && connection.state === 'open') announceClose(world, connection, SHUTDOWN);
    hangUpOnClient(world, connection.socket);
  });
  forEachCaused(world, node.memory.queues.values(), (process) => haltQueue(world, process, orderly));
  if (!PROFILES[world.profile].keepsTransientExchanges) loseTransientExchanges(world);
  node.state = change;
  node.memory = undefined;
}

/** Like `rabbitmqctl stop_app`: clients are told, and queues finish writing. */
export const stopNode = (world: World, node: string): void => takeDown(world, node, 'stopped');

/** Like `kill -9`. */
export const killNode = (world: World, node: string): void => takeDown(world, node, 'killed');

export function startNode(world: World, name: string): void {
  const { cluster } = world;
  const node = cluster.nodes.get(name);
  if (!node || node.memory) return;
  node.state = 'running';
  node.memory = createMemory(nextPid(cluster));
  record(world, { type: 'node', node: name, change: 'started' });
  const queues = [...cluster.vhosts.values()].flatMap((vhost) => [...vhost.queues.values()]);
  forEachCaused(
    world,
    queues.filter(({ ref }) => ref.node === name),
    (queue) => {
      queue.ref = createRef(cluster, queue.ref);
      startQueue(world, queue);
    },
  );
}
