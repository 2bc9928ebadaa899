import { upstreamQueueName } from '../broker/relays/federated-exchange';
import { type AckMode, type End, type RelayPlan, type Side, ackModeOf } from '../broker/relays/plan';
import type { Relay } from '../broker/relays/state';
import type { RelayStatus } from '../insight/relay-events';
import { nodeAt } from '../lab/brokers';
import { type ItemKey, clientKey } from '../lab/keys';
import type { World } from '../world';

export interface RelayEnd extends Pick<End, 'kind' | 'name'> {
  host: string;
  vhost: string;
  /** Whether the lab has a broker of that name, with that vhost. */
  found: boolean;
}

/** A shovel or a federation link, as it is drawn. */
export interface LiveRelay extends Pick<RelayPlan, 'name' | 'kind' | 'vhost' | 'parameter'>, Record<Side, RelayEnd> {
  ackMode: AckMode;
  /** The queue that it has declared for itself, if its source is an exchange. */
  ownQueue?: string;
}

export interface RelayView {
  status: RelayStatus;
  node?: string;
  cut: boolean;
  /** False for a federated queue that wants no messages now. */
  consuming: boolean;
  forwardedCount: number;
  unconfirmedCount: number;
}

function endView({ cluster }: World, { plan, session, home }: Relay, side: Side): RelayEnd {
  const { kind, name, places } = plan[side];
  const { host = '', vhost = '' } = session?.[side].place ?? places[0] ?? {};
  const own = home?.node ?? [...cluster.nodes.values()].find(({ metadata }) => metadata.vhosts.has(plan.vhost))?.name;
  const node = cluster.nodes.get(host === '' ? (own ?? '') : nodeAt(host));
  return { kind, name, host, vhost, found: node?.metadata.vhosts.has(vhost) ?? false };
}

function ownQueueOf(relay: Relay): string | undefined {
  if (relay.plan.kind === 'federated-exchange') return upstreamQueueName(relay);
  return relay.plan.source.kind === 'exchange' ? relay.session?.queue : undefined;
}

export const liveRelays = (world: World): LiveRelay[] =>
  Array.from(world.relays.byName.values(), (relay) => {
    const { name, kind, vhost, parameter } = relay.plan;
    const ends = { source: endView(world, relay, 'source'), destination: endView(world, relay, 'destination') };
    return { name, kind, vhost, parameter, ...ends, ackMode: ackModeOf(relay.plan), ownQueue: ownQueueOf(relay) };
  });

export const relayViews = ({ relays, cluster }: World): Map<ItemKey, RelayView> =>
  new Map(
    Array.from(relays.byName, ([name, { status, home, session, forwardedCount }]) => [
      clientKey(name),
      {
        status,
        node: home?.node,
        cut: cluster.clientLinks.get(name)?.cut ?? false,
        consuming: session?.consuming ?? false,
        forwardedCount,
        unconfirmedCount: session?.unconfirmed.size ?? 0,
      },
    ]),
  );
