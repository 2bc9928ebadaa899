import type { ClientMethod, DeliveryFields } from '../../amqp/methods';
import type { RelayEvent, RelayStatus, RelayTrouble } from '../../insight/relay-events';
import { record } from '../../insight/trace';
import { forEachCaused, schedule } from '../../sim/clock';
import { isSame } from '../../sim/same';
import type { Socket } from '../../sim/socket';
import { hangUpOnNode, sendToNode } from '../../wire';
import type { World } from '../../world';
import type { Vhost } from '../vhost';
import { SIDES, type Side, reconnectDelayMsOf } from './plan';
import type { Relay, RelaySession, Request } from './state';

/** A relay while it has its connections. */
export interface Linked {
  readonly world: World;
  readonly relay: Relay;
  readonly session: RelaySession;
}

/** Its own vhost, as the node that it lives on has it. */
export const homeVhostOf = ({ cluster }: World, { plan, home }: Relay): Vhost | undefined =>
  home && cluster.nodes.get(home.node)?.metadata.vhosts.get(plan.vhost);

export function send({ world, session }: Linked, side: Side, method: ClientMethod): void {
  sendToNode(world, session[side].socket, method.is.startsWith('connection.') ? 0 : 1, method);
}

export function sendNextRequest(linked: Linked): void {
  const [next] = linked.session.requests;
  if (next) send(linked, next.side, next.method);
}

export function request(linked: Linked, added: Request): void {
  if (linked.session.requests.push(added) === 1) sendNextRequest(linked);
}

export function announce(world: World, { plan }: Relay, status: RelayEvent['status']): void {
  record(world, { type: 'relay', vhost: plan.vhost, client: plan.name, status });
}

/** An attempt that fails as the last one did is no news. */
export function setStatus(world: World, relay: Relay, status: RelayStatus): void {
  if (isSame(relay.status, status)) return;
  announce(world, relay, status);
  relay.status = status;
  relay.changedAtMs = world.nowMs;
}

export function abandon(world: World, { client, relay }: Socket, { message, copy }: DeliveryFields): void {
  const { vhost = '', noAck = false } = relay ?? {};
  record(world, { type: 'abandoned', vhost, message, ...copy, client, noAck, cause: 'disconnected' });
}

/** Closes both connections. The source takes back what has not been acked. */
export function endSession(world: World, relay: Relay): void {
  const { session } = relay;
  relay.session = undefined;
  relay.retryAtMs = undefined;
  if (!session) return;
  for (const side of SIDES) hangUpOnNode(world, session[side].socket);
  forEachCaused(world, session.unconfirmed.values(), (delivery) => abandon(world, session.source.socket, delivery));
}

/** With a `reconnect-delay` of 0 it stays down. */
export function fail({ world, relay }: Pick<Linked, 'world' | 'relay'>, trouble: RelayTrouble): void {
  setStatus(world, relay, { state: 'down', trouble });
  endSession(world, relay);
  const delayMs = reconnectDelayMsOf(relay.plan);
  if (delayMs <= 0) return;
  relay.retryAtMs = world.nowMs + Math.max(delayMs, 1);
  schedule(world, relay.retryAtMs, { to: 'relay', type: 'retry', name: relay.plan.name, atMs: relay.retryAtMs });
}
