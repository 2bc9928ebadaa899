import { upstreamQueueName } from '../broker/relays/federated-exchange';
import type { RelayPlan } from '../broker/relays/plan';
import type { Relay } from '../broker/relays/state';
import type { RelayStatus } from '../insight/relay-events';
import { type ItemKey, clientKey } from '../lab/keys';
import type { World } from '../world';

/** A shovel or a federation link, as it is drawn. */
export interface LiveRelay extends Omit<RelayPlan, 'settings'> {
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

function ownQueueOf(relay: Relay): string | undefined {
  if (relay.plan.kind === 'federated-exchange') return upstreamQueueName(relay);
  return relay.plan.source.kind === 'exchange' ? relay.session?.queue : undefined;
}

export const liveRelays = (world: World): LiveRelay[] =>
  Array.from(world.relays.byName.values(), (relay) => {
    const { name, kind, vhost, parameter, source, destination } = relay.plan;
    return { name, kind, vhost, parameter, source, destination, ownQueue: ownQueueOf(relay) };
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
