import type { Relay } from '../../broker/relays/state';
import type { World } from '../../world';

/** A shovel that has finished is left out, as RabbitMQ has deleted it. */
export const relaysIn = ({ relays }: World, vhosts: ReadonlySet<string>, kind: 'shovel' | 'link'): Relay[] =>
  [...relays.byName.values()].filter(
    ({ plan, status }) =>
      vhosts.has(plan.vhost) && (plan.kind === 'shovel') === (kind === 'shovel') && status.state !== 'finished',
  );

/** What a shovel has still to move. */
export const remainingOf = ({ session }: Relay): number | 'unlimited' =>
  session && Number.isFinite(session.remaining) ? session.remaining : 'unlimited';
