import { FIRST_NODE } from '../cluster/state';
import { type Departure, createSocket } from '../sim/socket';
import { hangUpOnNode, sendToNode } from '../wire';
import type { World } from '../world';
import { keepConsuming } from './consumer';
import { allHeld } from './inbox';
import { keepProducing } from './producer';
import { giveUpCalls } from './rpc';
import { type Connected, createSession, request } from './session';
import type { ClientState } from './state';
import { subscribe } from './subscribing';
import { noTimers, setTimer } from './timers';
import { recordAbandoned, recordChange } from './tracing';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;

export function connect(world: World, client: ClientState): void {
  const socket = createSocket(++world.ids.socket, client.config.name, FIRST_NODE);
  client.session = createSession(socket);
  client.status = 'connecting';
  client.timers.connect = undefined;
  sendToNode(world, socket, 0, { is: 'connection.open', virtualHost: client.config.vhost });
}

export function openChannel(connected: Connected): void {
  request(connected, { is: 'channel.open' });
  if (connected.client.config.confirms) request(connected, { is: 'confirm.select' });
  subscribe(connected);
}

/** Counts an `-ok`. The client is up once the last of its setting-up has been answered. */
export function takeReplyToRequest(connected: Connected): void {
  const { world, client, session } = connected;
  if (--session.awaitedReplies > 0) return;
  if (client.status === 'connecting') {
    client.status = 'running';
    client.error = undefined;
    client.failedAttempts = 0;
    recordChange(world, client, 'connected');
  }
  keepGoing(connected);
}

/** Takes up whatever the client could be doing and is not. */
export function keepGoing(connected: Connected): void {
  const { config } = connected.client;
  if (config.kind === 'producer') keepProducing(connected, config);
  else keepConsuming(connected, config);
}

export function disconnect(world: World, client: ClientState, cause: Departure['cause']): void {
  // A further attempt that fails is no news: the client was disconnected already.
  if (cause !== 'disconnected' || client.failedAttempts === 0) recordChange(world, client, cause);
  if (client.session) leave({ world, client, session: client.session }, cause);
  client.session = undefined;
  client.status = cause;
  client.timers = noTimers();
  if (cause === 'disconnected' && client.config.reconnect) {
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** client.failedAttempts++, LONGEST_RETRY_MS);
    setTimer(world, client, 'connect', world.nowMs + waitMs);
  }
}

function leave(connected: Connected, cause: Departure['cause']): void {
  const { world, client, session } = connected;
  const { socket, subscriptions, polling } = session;
  const { causeId } = world;
  const noAckTags = [...subscriptions].filter(([, { settings }]) => settings.noAck).map(([tag]) => tag);
  const { vhost } = client.config;
  const departure = { vhost, cause, noAckTags: polling.asking?.noAck ? [...noAckTags, undefined] : noAckTags };
  socket.departure = departure;
  if (cause === 'stopped') sendToNode(world, socket, 0, { is: 'connection.close' });
  hangUpOnNode(world, socket);
  for (const delivery of allHeld(session.inbox)) {
    recordAbandoned(world, socket.client, departure, delivery);
    world.causeId = causeId;
  }
  giveUpCalls(connected, 0);
}
