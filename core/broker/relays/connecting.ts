import { type ClusterNode, MAIN_BROKER, nodeOf } from '../../cluster/state';
import { nodeAt, qualifiedVhost } from '../../lab/brokers';
import { FIRST_NODE } from '../../lab/cluster';
import { createSocket } from '../../sim/socket';
import type { World } from '../../world';
import { exchangeLinkSetup } from './federated-exchange';
import { queueLinkSetup } from './federated-queue';
import { type RelayPlan, SIDES, type Side, ackModeOf, prefetchOf } from './plan';
import { type Linked, fail, request, setStatus } from './session';
import { shovelSetup } from './shovel';
import type { Relay, RelayConnection, RelaySession, Request } from './state';
import type { Place } from './uri';

const SETUPS: Record<RelayPlan['kind'], (linked: Linked) => Request[]> = {
  shovel: shovelSetup,
  'federated-exchange': exchangeLinkSetup,
  'federated-queue': queueLinkSetup,
};

/** A cluster is named after its first node. */
export const clusterNameOf = ({ broker, name }: ClusterNode): string => (broker === MAIN_BROKER ? FIRST_NODE : name);

const nodeNamed = ({ cluster }: World, { home }: Relay, { host }: Place): ClusterNode | undefined =>
  cluster.nodes.get(host === '' ? (home?.node ?? '') : nodeAt(host));

/** The connection that a cut takes: to the source if only that is away from home, and else to the destination. */
function farSide({ kind, vhost, source, destination }: RelayPlan): Side {
  const isHome = (place: Place | undefined): boolean => place?.host === '' && place.vhost === vhost;
  return kind !== 'shovel' || (isHome(destination.places[0]) && !isHome(source.places[0])) ? 'source' : 'destination';
}

function connectionTo(world: World, relay: Relay, side: Side): RelayConnection | undefined {
  const { plan, attempts } = relay;
  const known = plan[side].places.filter((place) => nodeNamed(world, relay, place));
  const named = known[attempts % known.length];
  const node = named && nodeNamed(world, relay, named);
  if (!named || !node) return undefined;
  const names = [named.vhost, qualifiedVhost(named.vhost, node.broker)];
  const place = { ...named, vhost: names.find((name) => node.metadata.vhosts.has(name)) ?? named.vhost };
  const socket = createSocket(++world.ids.socket, plan.name, node.name);
  socket.relay = { vhost: place.vhost, noAck: ackModeOf(plan) === 'no-ack', cuttable: side === farSide(plan) };
  return { socket, place, clusterName: clusterNameOf(node) };
}

function openSession(linked: Linked): void {
  const { plan } = linked.relay;
  for (const side of SIDES) {
    request(linked, { side, method: { is: 'connection.open', virtualHost: linked.session[side].place.vhost } });
    request(linked, { side, method: { is: 'channel.open' } });
  }
  for (const step of SETUPS[plan.kind](linked)) request(linked, step);
  request(linked, { side: 'source', method: { is: 'basic.qos', prefetchCount: prefetchOf(plan) } });
  if (ackModeOf(plan) === 'on-confirm') request(linked, { side: 'destination', method: { is: 'confirm.select' } });
}

/** What only an edit could mend sets no timer. */
export function connect(world: World, relay: Relay): void {
  const { plan } = relay;
  relay.retryAtMs = undefined;
  if (plan.settings['src-protocol'] === 'amqp10' || plan.settings['dest-protocol'] === 'amqp10') {
    return setStatus(world, relay, { state: 'down', trouble: { why: 'amqp10' } });
  }
  const [source, destination] = SIDES.map((side) => connectionTo(world, relay, side));
  if (!source || !destination) {
    const side = source ? 'destination' : 'source';
    const host = plan[side].places[0]?.host ?? '';
    return setStatus(world, relay, { state: 'down', trouble: { why: 'unknown-host', side, host } });
  }
  const ends = { source, destination };
  for (const side of SIDES) {
    const { socket, place } = ends[side];
    if (nodeOf(world.cluster, socket.node).metadata.vhosts.has(place.vhost)) continue;
    return setStatus(world, relay, { state: 'down', trouble: { why: 'unknown-vhost', side, vhost: place.vhost } });
  }
  relay.attempts++;
  if (world.cluster.clientLinks.get(plan.name)?.cut) {
    return fail({ world, relay }, { why: 'unreachable', side: farSide(plan) });
  }
  const session: RelaySession = {
    ...ends,
    requests: [],
    queue: '',
    consuming: false,
    publishCount: 0,
    unconfirmed: new Map(),
    remaining: Infinity,
    bindings: new Map(),
  };
  relay.session = session;
  openSession({ world, relay, session });
}
