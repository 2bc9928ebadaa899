import type { Delivery, Step, Subscription } from '../queue-type';
import { type Rotation, joinRotation, whyItsTurn } from '../rotation';

/** What a quorum queue makes of a prefetch of 0. */
const MAX_PREFETCH = 2000;

export interface Consumer {
  readonly subscription: Subscription;
  /** How many unacked deliveries it has. */
  held: number;
  /** `yielding`: it gets nothing more, and makes way for a higher priority once it has settled everything. */
  status: 'up' | 'yielding' | 'cancelled';
  inRotation: boolean;
  /** Whether its priority and prefetch count while it waits to be the single active consumer. */
  readonly ranked: boolean;
}

export interface Consumers {
  /** By id: those that are served, and cancelled ones that still hold messages. */
  readonly serving: Map<number, Consumer>;
  /** Only those with room. */
  rotation: Rotation<Consumer>;
  /** Under `x-single-active-consumer`: the one that is served, and the others with the next in line first. */
  active: Consumer | undefined;
  waiting: Consumer[];
  /** Those whose node is out of reach. They are not cancelled, and are served again when it is back. */
  away: Subscription[];
}

export const createConsumers = (): Consumers => ({
  serving: new Map(),
  rotation: [],
  active: undefined,
  waiting: [],
  away: [],
});

const limitOf = ({ subscription }: Consumer): number => subscription.prefetch || MAX_PREFETCH;

function offerTurn({ rotation }: Consumers, consumer: Consumer): void {
  if (consumer.inRotation || consumer.status !== 'up' || consumer.held >= limitOf(consumer)) return;
  consumer.inRotation = true;
  joinRotation(rotation, consumer);
}

function startServing(consumers: Consumers, consumer: Consumer): void {
  consumers.serving.set(consumer.subscription.id, consumer);
  offerTurn(consumers, consumer);
}

function stopServing(consumers: Consumers, consumer: Consumer, status: 'yielding' | 'cancelled'): void {
  consumer.status = status;
  consumer.inRotation = false;
  consumers.rotation = consumers.rotation.filter((other) => other !== consumer);
  if (status === 'cancelled' && consumers.active === consumer) consumers.active = undefined;
  review(consumers, consumer);
}

/** Between equal priorities the larger prefetch goes first, and then whoever came first. */
const byClaim = (a: Consumer, b: Consumer): number =>
  b.subscription.priority - a.subscription.priority || limitOf(b) - limitOf(a) || a.subscription.id - b.subscription.id;

function wait(consumers: Consumers, consumer: Consumer): void {
  consumer.status = 'up';
  consumers.waiting.push(consumer);
  if (consumer.ranked) consumers.waiting.sort(byClaim);
}

/** Follows a change in what a consumer holds. */
export function review(consumers: Consumers, consumer: Consumer): void {
  if (consumer.status === 'up') return offerTurn(consumers, consumer);
  if (consumer.held > 0) return;
  consumers.serving.delete(consumer.subscription.id);
  if (consumer.status === 'cancelled') return;
  consumers.active = undefined;
  wait(consumers, consumer);
}

/** Lets the next single active consumer take over, if its time has come. */
export function activateNext(consumers: Consumers): void {
  const { active, waiting } = consumers;
  const [next] = waiting;
  if (!next) return;
  if (next.ranked && active?.status === 'up' && next.subscription.priority > active.subscription.priority) {
    stopServing(consumers, active, 'yielding');
  }
  if (consumers.active) return;
  consumers.active = waiting.shift();
  startServing(consumers, next);
}

export function addConsumer(consumers: Consumers, subscription: Subscription, { queue, profile }: Step): void {
  const ranked = profile.ranksSingleActiveConsumers;
  const consumer: Consumer = { subscription, held: 0, status: 'up', inRotation: false, ranked };
  if (queue.config.singleActiveConsumer) wait(consumers, consumer);
  else startServing(consumers, consumer);
}

export function cancelConsumers(consumers: Consumers, leaves: (subscription: Subscription) => boolean): void {
  consumers.away = consumers.away.filter((subscription) => !leaves(subscription));
  consumers.waiting = consumers.waiting.filter(({ subscription }) => !leaves(subscription));
  for (const consumer of consumers.serving.values()) {
    if (leaves(consumer.subscription)) stopServing(consumers, consumer, 'cancelled');
  }
}

export function takeTurn({ rotation }: Consumers): Consumer | undefined {
  const next = rotation.shift();
  if (next) next.inRotation = false;
  return next;
}

export const subscriptionsOf = ({ serving, waiting }: Consumers): Subscription[] =>
  [...serving.values(), ...waiting].filter(({ status }) => status !== 'cancelled').map((each) => each.subscription);

export function whyChosen({ serving, waiting, rotation }: Consumers, { subscription }: Consumer): Delivery['because'] {
  if (waiting.length > 0) return 'single-active';
  return serving.size === 1 ? 'only-consumer' : whyItsTurn(rotation, subscription);
}
