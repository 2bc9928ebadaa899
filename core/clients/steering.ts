import type { Settlement } from '../insight/events';
import type { Draft } from '../lab/clients';
import type { HandMethod } from '../lab/hand-methods';
import type { World } from '../world';
import { isHandChannel, sendByHand } from './by-hand';
import { connect, disconnect, keepGoing } from './connection';
import { settleByHand } from './consumer';
import { forgetLetters } from './outbox';
import { canProduce, commitRest, keepProducing, produce } from './producer';
import type { ClientState } from './state';
import { setTimer } from './timers';
import { recordChange } from './tracing';

// What a person can do to a client. Whatever does not fit the client's state is ignored.

export type ClientAction = 'start' | 'stop' | 'crash' | 'pause' | 'resume' | 'finish';

export function steer(world: World, client: ClientState, action: ClientAction): void {
  if (action === 'start') start(world, client);
  else if (action === 'pause') pause(world, client);
  else if (action === 'resume') resume(world, client);
  else if (action === 'finish') finish(client);
  else if (isOff(client)) client.timers.connect = undefined;
  else {
    disconnect(world, client, action === 'stop' ? 'stopped' : 'crashed');
    forgetLetters(world, client);
  }
}

const isOff = ({ status }: ClientState): boolean => status === 'stopped' || status === 'crashed';

function start(world: World, client: ClientState): void {
  if (client.session) return;
  if (isOff(client)) {
    client.pausedAtMs = undefined;
    client.producedCount = 0;
  }
  client.failedAttempts = 0;
  connect(world, client);
}

function pause(world: World, client: ClientState): void {
  if (client.pausedAtMs !== undefined || isOff(client)) return;
  client.pausedAtMs = world.nowMs;
  client.timers.finish = undefined;
  recordChange(world, client, 'paused');
}

function resume(world: World, client: ClientState): void {
  const { pausedAtMs, session } = client;
  if (pausedAtMs === undefined || isOff(client)) return;
  client.pausedAtMs = undefined;
  recordChange(world, client, 'resumed');
  keepProducing(world, client);
  if (!session) return;
  if (session.work) {
    session.work.startedAtMs += world.nowMs - pausedAtMs;
    session.work.endsAtMs += world.nowMs - pausedAtMs;
    setTimer(world, client, 'finish', session.work.endsAtMs);
  }
  keepGoing({ world, client, session });
}

function finish(client: ClientState): void {
  if (client.config.kind === 'producer') client.config = { ...client.config, shape: 'manual' };
}

export function publishByHand(world: World, client: ClientState, draft: Draft | undefined, count: number): void {
  const { config } = client;
  if (!canProduce(client) || config.kind !== 'producer') return;
  for (let left = count; left > 0; left--) {
    world.causeId = 0;
    produce(world, client, config, draft);
  }
  commitRest(world, client, config);
}

export function settleHeld(world: World, client: ClientState, deliveryTag: number, settlement: Settlement): void {
  const { session, config } = client;
  if (session && config.kind === 'consumer') settleByHand({ world, client, session }, config, deliveryTag, settlement);
}

/** With no channel given, it takes the first that the client's own work does not use. */
export function sendMethod(world: World, client: ClientState, channel: number | undefined, method: HandMethod): void {
  const { session, status } = client;
  if (!session || status !== 'running') return;
  const number = channel ?? session.channels.length + 1;
  if (isHandChannel(session, number)) sendByHand({ world, client, session }, number, method);
}
