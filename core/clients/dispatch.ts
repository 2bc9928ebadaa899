import type { DeliveryFields, ServerMethod } from '../amqp/methods';
import type { Departure } from '../sim/socket';
import type { ClientTask, World } from '../world';
import { connect, disconnect, keepGoing, openChannel, takeReplyToRequest } from './connection';
import { finishWork } from './consumer';
import { hold } from './inbox';
import { takePollAnswer } from './polling';
import { produceOnTime } from './producer';
import { takeConfirm } from './publishing';
import { giveUpCalls, takeReply } from './rpc';
import type { Connected } from './session';
import type { ClientTimer, Delivery } from './state';
import { subscribe } from './subscribing';
import { recordAbandoned, recordReceived } from './tracing';

export function handleClientTask(world: World, task: ClientTask): void {
  if (task.type === 'timer') {
    handleTimer(world, task);
    return;
  }
  const { departure, client: name } = task.socket;
  const client = world.clients.get(name);
  if (departure) {
    if (task.type === 'frame') handleLateFrame(world, name, departure, task.method);
  } else if (client?.session) {
    if (task.type === 'frame') handleFrame({ world, client, session: client.session }, task.method);
    else disconnect(world, client, 'disconnected');
  }
}

function handleTimer(world: World, { client: name, job, token }: ClientTimer): void {
  const client = world.clients.get(name);
  if (client?.timers[job] !== token) return;
  client.timers[job] = undefined;
  const { session, config } = client;
  if (!session) {
    connect(world, client);
    return;
  }
  const connected = { world, client, session };
  if (job === 'produce' && config.kind === 'producer') produceOnTime(connected, config);
  else if (job === 'give-up' && config.kind === 'producer') giveUpCalls(connected, config.rpc?.timeoutMs ?? 0);
  else if (job === 'finish' && config.kind === 'consumer') finishWork(connected, config);
  else keepGoing(connected);
}

function handleFrame(connected: Connected, method: ServerMethod): void {
  const { world, client, session } = connected;
  switch (method.is) {
    case 'basic.deliver':
      receive(connected, deliveryOf(method, session.subscriptions.get(method.consumerTag)?.settings.noAck));
      return;
    case 'basic.get-ok': {
      const delivery = deliveryOf(method, session.polling.asking?.noAck);
      takePollAnswer(connected, true);
      receive(connected, delivery);
      return;
    }
    case 'basic.get-empty':
      takePollAnswer(connected, false);
      keepGoing(connected);
      return;
    case 'basic.ack':
    case 'basic.nack':
      takeConfirm(connected, method);
      return;
    case 'basic.return':
      client.counts.returned++;
      return;
    case 'basic.cancel': {
      const subscription = session.subscriptions.get(method.consumerTag);
      if (subscription) subscription.cancelled = true;
      if (client.config.reconnect) subscribe(connected);
      return;
    }
    case 'channel.close':
    case 'connection.close':
      client.error = { replyCode: method.replyCode, replyText: method.replyText };
      disconnect(world, client, 'disconnected');
      return;
    case 'connection.open-ok':
      openChannel(connected);
      return;
    case 'queue.declare-ok':
      if (session.ownQueue) session.ownQueue.name = method.queue;
      subscribe(connected);
      takeReplyToRequest(connected);
      return;
    default:
      takeReplyToRequest(connected);
  }
}

function deliveryOf({ deliveryTag, redelivered, message, copy }: DeliveryFields, noAck = false): Delivery {
  return { deliveryTag, redelivered, message, copy, noAck };
}

function receive(connected: Connected, delivery: Delivery): void {
  const { config } = connected.client;
  hold(connected.session.inbox, delivery);
  recordReceived(connected, delivery);
  if (config.kind === 'producer' && config.rpc) takeReply(connected, config.rpc, delivery);
  else keepGoing(connected);
}

/** The broker sent it before it learnt that the client had gone. */
function handleLateFrame(world: World, client: string, departure: Departure, method: ServerMethod): void {
  if (method.is !== 'basic.deliver' && method.is !== 'basic.get-ok') return;
  const noAck = departure.noAckTags.includes(method.is === 'basic.deliver' ? method.consumerTag : undefined);
  recordAbandoned(world, client, departure, deliveryOf(method, noAck));
}
