import { amqpError } from '../../amqp/errors';
import type { ClientMethod } from '../../amqp/methods';
import { connectionOf, createRef, memoryOf, runningMemory } from '../../cluster/state';
import type { Socket } from '../../sim/socket';
import { hangUpOnClient, sendToClient } from '../../wire';
import type { World } from '../../world';
import { createChannel, send } from '../channels/channel';
import { discard } from '../channels/closing';
import { receiveMethod } from '../channels/inbox';
import { endConnection, failConnection, leaveWhenDone } from './closing';
import type { Connection } from './connection';

function openConnection(world: World, socket: Socket, method: ClientMethod & { is: 'connection.open' }): void {
  const vhost = method.virtualHost;
  const connection: Connection = { socket, vhost, channels: new Map(), exclusiveQueues: new Set(), state: 'open' };
  runningMemory(world.cluster, socket.node).connections.set(socket.id, connection);
  if (world.cluster.vhosts.has(vhost)) sendToClient(world, socket, 0, { is: 'connection.open-ok' });
  else failConnection(world, connection, amqpError('NOT_ALLOWED', `vhost ${vhost} not found`), method);
}

function openChannel(world: World, { socket, vhost, channels }: Connection, number: number): void {
  const ref = createRef(world.cluster, { node: socket.node, client: socket.client });
  const channel = createChannel(ref, socket, number, vhost, world.nowMs);
  channels.set(number, channel);
  runningMemory(world.cluster, socket.node).channels.set(ref.pid, channel);
  send(world, channel, { is: 'channel.open-ok' });
}

function receiveWhileOpen(world: World, connection: Connection, number: number, method: ClientMethod): void {
  const channel = connection.channels.get(number);
  if (channel) return receiveMethod(world, channel, method);
  if (method.is === 'connection.close') {
    connection.state = 'closing';
    return leaveWhenDone(world, connection);
  }
  if (method.is === 'channel.open' && number > 0) return openChannel(world, connection, number);
  discard(world, connection.socket, method, 'channel-closed');
  failConnection(world, connection, amqpError('CHANNEL_ERROR', "expected 'channel.open'"), method);
}

function receiveAfterClose(world: World, connection: Connection, method: ClientMethod): void {
  if (method.is === 'connection.close') connection.state = 'closing';
  if (method.is === 'connection.close' || method.is === 'connection.close-ok') endConnection(world, connection);
  else discard(world, connection.socket, method, 'channel-closed');
}

export function receiveFrame(world: World, socket: Socket, number: number, method: ClientMethod): void {
  const connection = connectionOf(world.cluster, socket);
  if (connection?.state === 'open') return receiveWhileOpen(world, connection, number, method);
  if (connection) return receiveAfterClose(world, connection, method);
  if (method.is === 'connection.open') {
    world.cluster.socketVhosts.set(socket.id, method.virtualHost);
    if (memoryOf(world.cluster, socket.node)) return openConnection(world, socket, method);
  }
  // The node is down, or has been since this socket was opened.
  discard(world, socket, method, 'node-down');
  hangUpOnClient(world, socket);
}

export function receiveHangUp(world: World, socket: Socket): void {
  const connection = connectionOf(world.cluster, socket);
  if (!connection) return void world.cluster.socketVhosts.delete(socket.id);
  connection.state = 'lost';
  leaveWhenDone(world, connection);
}
