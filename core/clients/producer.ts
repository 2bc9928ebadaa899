import { type Draft, type Producer, resends } from '../lab/clients';
import { drawShare } from '../sim/chance';
import { joinKey } from '../sim/join';
import type { World } from '../world';
import { threadCountOf } from './channels';
import { compose } from './composing';
import { isFull, storedOutboxOf } from './outbox';
import { post } from './sending';
import type { ClientState } from './state';
import { setTimer } from './timers';
import { endTransaction } from './transactions';

/** Lets the clients that start in the same moment subscribe first. */
const START_DELAY_MS = 1;

const hasMore = (client: ClientState, { shape, count }: Producer): boolean =>
  shape !== 'manual' && (shape !== 'count' || client.producedCount < count);

const batchSize = ({ shape, burstSize }: Producer): number => (shape === 'bursts' ? burstSize : 1);

function gapMs(client: ClientState, producer: Producer): number {
  const meanMs = (1000 * batchSize(producer)) / producer.ratePerSecond;
  // Exponential gaps, which is how independent arrivals are spaced.
  return producer.shape === 'random' ? -Math.log(1 - drawShare(client.traffic)) * meanMs : meanMs;
}

/** Makes one message for every target. Each key, and each target of it, always goes to the same thread. */
export function produce(world: World, client: ClientState, producer: Producer, draft?: Draft): void {
  const { routingKey: key, turn, properties, body } = compose(client, producer, world.nowMs, draft);
  const { name, targets } = producer;
  const originId = ++world.ids.origin;
  let slot = turn * targets.length;
  for (const { exchange, routingKey = key } of targets) {
    const thread = slot++ % threadCountOf(producer);
    const origin = {
      id: originId,
      producer: name,
      madeAtMs: world.nowMs,
      key,
      lane: joinKey(joinKey(String(thread), name), key),
      kept: resends(producer),
    };
    const outgoing = { parentId: undefined, origin, exchange, routingKey, properties, body };
    post(world, client, producer, { id: ++world.ids.letter, thread, outgoing, sentCount: 0 });
  }
}

/** With a stored outbox it needs no broker to take its messages. */
export function canProduce({ status, config }: ClientState): boolean {
  if (status === 'running') return true;
  return (status === 'connecting' || status === 'disconnected') && storedOutboxOf(config) !== undefined;
}

const isProducing = (client: ClientState, producer: Producer): boolean =>
  canProduce(client) && client.pausedAtMs === undefined && producer.targets.length > 0 && hasMore(client, producer);

export function keepProducing(world: World, client: ClientState): void {
  const { config, timers } = client;
  if (config.kind === 'producer' && timers.produce === undefined && isProducing(client, config)) {
    setTimer(world, client, 'produce', world.nowMs + START_DELAY_MS);
  }
}

/** A transaction that no further message would fill is ended as it is. */
export function commitRest(world: World, client: ClientState, producer: Producer): void {
  const { session, outbox } = client;
  if (!producer.transaction || !session || hasMore(client, producer) || outbox.unsentCount > 0) return;
  for (const channel of session.channels) endTransaction({ world, client, session }, channel, producer.transaction);
}

export function produceOnTime(world: World, client: ClientState, producer: Producer): void {
  if (!isProducing(client, producer)) return;
  setTimer(world, client, 'produce', world.nowMs + gapMs(client, producer));
  for (let left = batchSize(producer); left > 0 && !isFull(client.outbox); left--) {
    // Nothing in the trace causes a producer's own message.
    world.causeId = 0;
    client.producedCount++;
    produce(world, client, producer);
  }
  commitRest(world, client, producer);
}
