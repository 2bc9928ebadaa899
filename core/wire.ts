import type { ClientMethod, ServerMethod } from './amqp/methods';
import { travel } from './sim/link';
import { type Socket, hopsOf } from './sim/socket';
import type { World } from './world';

export function sendToNode(world: World, socket: Socket, channel: number, method: ClientMethod): void {
  if (method.is === 'connection.open') {
    socket.toNode.delayMs = socket.toClient.delayMs = world.cluster.clientLinks.get(socket.client)?.delayMs ?? 0;
  }
  travel(world, socket.toNode, hopsOf(method), { to: 'node', type: 'frame', socket, channel, method });
}

export function sendToClient(world: World, socket: Socket, channel: number, method: ServerMethod): void {
  travel(world, socket.toClient, hopsOf(method), { to: 'client', type: 'frame', socket, channel, method });
}

export function hangUpOnNode(world: World, socket: Socket): void {
  travel(world, socket.toNode, 0, { to: 'node', type: 'hang-up', socket });
}

export function hangUpOnClient(world: World, socket: Socket): void {
  travel(world, socket.toClient, 0, { to: 'client', type: 'hang-up', socket });
}
