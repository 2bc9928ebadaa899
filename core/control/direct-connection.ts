import { type AmqpError, amqpError, closeFields } from '../amqp/errors';
import type { ClientMethod, Close, ServerMethod } from '../amqp/methods';
import { checkOpening } from '../broker/access/login';
import type { User } from '../broker/access/user';
import { endConnection } from '../broker/connections/closing';
import { addConnection } from '../broker/connections/frames';
import { type ClusterNode, connectionOf } from '../cluster/state';
import { type Socket, createSocket } from '../sim/socket';
import { sendToNode } from '../wire';
import { type Desk, patienceMsOf, withoutPace } from './desk';

// A connection inside a node, as RabbitMQ's management plugin makes one to publish or to get.

/** What the broker said as it closed the channel, or would say once it had waited long enough. */
export class ChannelClosed extends Error {
  constructor(readonly close: Close) {
    super(close.replyText);
  }

  is(name: AmqpError['name']): boolean {
    return this.close.replyText.startsWith(name);
  }
}

export interface DirectChannel {
  send(method: ClientMethod): void;
  /** Gives the broker's next method, and throws `ChannelClosed` in place of an error. */
  ask(method: ClientMethod): ServerMethod;
}

export interface Opening {
  /** The name that it goes by in the trace. */
  client: string;
  node: ClusterNode;
  vhost: string;
  /** Without one, neither permissions nor limits are looked at. */
  user?: User;
}

const CHANNEL = 1;
const TIMEOUT = amqpError('INTERNAL_ERROR', 'the operation timed out');

const closedBy = (error: AmqpError): ChannelClosed => new ChannelClosed(closeFields(error, undefined));

function channelOn(desk: Desk, socket: Socket, mailbox: NonNullable<Socket['mailbox']>): DirectChannel {
  const stalled = (): { error?: AmqpError } | undefined =>
    connectionOf(desk.world.cluster, socket)?.channels.get(CHANNEL)?.stalled;
  const send = (method: ClientMethod): void => sendToNode(desk.world, socket, CHANNEL, method);

  function ask(request: ClientMethod): ServerMethod {
    send(request);
    desk.waitFor(() => mailbox.length > 0 || stalled() !== undefined, patienceMsOf(desk));
    const arrival = mailbox.shift();
    if (typeof arrival !== 'object') throw closedBy(stalled()?.error ?? TIMEOUT);
    const { method } = arrival;
    if (method.is === 'channel.close' || method.is === 'connection.close') throw new ChannelClosed(method);
    return method;
  }

  return { send, ask };
}

/** All that follows from it in the same moment takes no time to travel, so the next call finds it done. */
export function withChannel<Result>(desk: Desk, opening: Opening, act: (channel: DirectChannel) => Result): Result {
  const { world } = desk;
  const { client, node, vhost, user } = opening;
  if (node.state !== 'running') throw closedBy(amqpError('INTERNAL_ERROR', `node ${node.name} is not running`));
  const refusal = user && checkOpening(world, node.name, vhost, user.name);
  if (refusal) throw closedBy(refusal);

  const socket = createSocket(++world.ids.socket, client, node.name);
  socket.mailbox = [];
  const channel = channelOn(desk, socket, socket.mailbox);
  world.cluster.socketVhosts.set(socket.id, vhost);
  const connection = addConnection(world, socket, vhost, user);
  return withoutPace(desk, () => {
    try {
      channel.ask({ is: 'channel.open' });
      return act(channel);
    } finally {
      connection.state = 'lost';
      if (connectionOf(world.cluster, socket)) endConnection(world, connection);
      desk.waitFor(() => false, 0);
    }
  });
}
