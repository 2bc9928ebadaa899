import { hasGoneDown } from '../../cluster/state';
import type { ClientArrival } from '../../sim/socket';
import type { World } from '../../world';
import { connect } from './connecting';
import { followDemand } from './federated-queue';
import { takeFrame } from './frames';
import { SIDES } from './plan';
import { isFrozen, reviewRelays } from './review';
import { abandon, fail } from './session';
import type { Relay, RelayTask } from './state';

const isAlive = (world: World, relay: Relay | undefined): relay is Relay =>
  relay?.home !== undefined && !hasGoneDown(world.cluster, relay.home);

export function handleRelayTask(world: World, task: RelayTask): void {
  if (task.type === 'review') return reviewRelays(world);
  if (task.type === 'demand') {
    for (const relay of world.relays.byQueue.get(task.queueId) ?? []) {
      if (relay.session && isAlive(world, relay)) followDemand({ world, relay, session: relay.session });
    }
    return;
  }
  const relay = world.relays.byName.get(task.name);
  if (!isAlive(world, relay) || relay.retryAtMs !== task.atMs) return;
  if (isFrozen(world, relay)) relay.held.push(task);
  else connect(world, relay);
}

export function receiveAtRelay(world: World, task: ClientArrival): void {
  const { socket } = task;
  const relay = world.relays.byName.get(socket.client);
  const session = relay?.session;
  const side = SIDES.find((each) => session?.[each].socket === socket);
  if (!isAlive(world, relay) || !session || !side || (socket.severed && task.type === 'frame')) {
    if (task.type === 'frame' && task.method.is === 'basic.deliver') abandon(world, socket, task.method);
  } else if (isFrozen(world, relay)) relay.held.push(task);
  else if (task.type === 'frame') takeFrame({ world, relay, session }, side, task.method);
  else fail({ world, relay }, { why: 'unreachable', side });
}
