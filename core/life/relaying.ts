import type { Client } from '../lab/clients';
import type { World } from '../world';

/** What the running shovels and federation links do to one vhost. */
export interface Relaying {
  /** The queues that they read all the time, and that so need no consumer. */
  drained: Set<string>;
  /** The most that they can bring. */
  perSecond: number;
}

export function relayingIn(world: World, vhost: string, clients: readonly Client[]): Relaying {
  const relaying: Relaying = { drained: new Set(), perSecond: 0 };
  for (const { session, plan } of world.relays.byName.values()) {
    if (!session) continue;
    const from = session.source.place.vhost;
    if (from === vhost && plan.kind !== 'federated-queue') relaying.drained.add(session.queue);
    if (session.destination.place.vhost !== vhost) continue;
    for (const client of clients) {
      if (client.kind === 'producer' && client.vhost === from) relaying.perSecond += client.ratePerSecond;
    }
  }
  return relaying;
}
