import type { ClientView } from '../engine/views';
import type { Client } from '../lab/clients';
import { when } from './fields/field';
import type { Translate } from './language';

export function roleOf(client: Client): 'producer' | 'consumer' | 'rpcClient' | 'rpcServer' {
  if (client.kind === 'producer') return client.rpc ? 'rpcClient' : 'producer';
  return client.reply ? 'rpcServer' : 'consumer';
}

/** The counts that mean something for a client with these settings, each with its label. */
export function clientCounts(t: Translate, client: Client, view: ClientView): [string, number][] {
  const counts = { ...view.counts, unconfirmed: view.unconfirmedCount, open: view.openCallCount, held: view.heldCount };
  const publishes = client.kind === 'producer' || client.reply || client.targets.length > 0;
  const shown = when<keyof typeof counts>;
  return [
    ...shown(client.kind === 'consumer', 'received', 'held', 'processed', 'failed'),
    ...shown(publishes, 'published'),
    ...shown(publishes && client.confirms, 'confirmed', 'unconfirmed', 'nacked'),
    ...shown(publishes && client.mandatory, 'returned'),
    ...shown(roleOf(client) === 'rpcClient', 'open', 'answered', 'unanswered'),
  ].map((name) => [t(`inspector.client.count.${name}`), counts[name]]);
}
