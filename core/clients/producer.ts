import type { Draft, Producer } from '../lab/clients';
import { drawShare } from '../sim/chance';
import { compose } from './composing';
import { publish } from './publishing';
import { call } from './rpc';
import { type Connected, isActive } from './session';
import type { ClientState } from './state';
import { setTimer } from './timers';

/** Lets the clients that start in the same moment subscribe first. */
const START_DELAY_MS = 1;

const hasMore = (client: ClientState, { shape, count }: Producer): boolean =>
  shape !== 'manual' && (shape !== 'count' || client.producedCount < count);

const batchSize = ({ shape, burstSize }: Producer): number => (shape === 'bursts' ? burstSize : 1);

function gapMs(client: ClientState, producer: Producer): number {
  const meanMs = (1000 * batchSize(producer)) / producer.ratePerSecond;
  // Exponential gaps, which is how independent arrivals are spaced.
  return producer.shape === 'random' ? -Math.log(1 - drawShare(client.chance)) * meanMs : meanMs;
}

/** Makes one message, and publishes it to every target. */
export function produce(connected: Connected, producer: Producer, draft?: Draft): void {
  const { routingKey, properties, body } = compose(connected.client, producer, connected.world.nowMs, draft);
  for (const target of producer.targets) {
    const { exchange } = target;
    const outgoing = { parentId: undefined, exchange, routingKey: target.routingKey ?? routingKey, properties, body };
    if (producer.rpc) call(connected, producer.rpc, outgoing);
    else publish(connected, outgoing);
  }
}

const isProducing = (client: ClientState, producer: Producer): boolean =>
  isActive(client) && producer.targets.length > 0 && hasMore(client, producer);

export function keepProducing({ world, client }: Connected, producer: Producer): void {
  if (client.timers.produce === undefined && isProducing(client, producer)) {
    setTimer(world, client, 'produce', world.nowMs + START_DELAY_MS);
  }
}

export function produceOnTime(connected: Connected, producer: Producer): void {
  const { world, client } = connected;
  if (!isProducing(client, producer)) return;
  setTimer(world, client, 'produce', world.nowMs + gapMs(client, producer));
  for (let left = batchSize(producer); left > 0; left--) {
    // Nothing in the trace causes a producer's own message.
    world.causeId = 0;
    client.producedCount++;
    produce(connected, producer);
  }
}
