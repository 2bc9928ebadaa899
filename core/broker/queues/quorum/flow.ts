import { amqpError } from '../../../amqp/errors';
import { type Message, withHeaders } from '../../../amqp/message';
import { int64 } from '../../../amqp/table';
import type { DeathReason } from '../../../insight/events';
import { createEntry } from '../entry';
import type { Command, Effect, Step } from '../queue-type';
import { NO_COUNTS, confirm, deliveryTo, nameOf, replyDone, replyGot, replyRefused } from '../step';
import { hasExpired, watchHead } from '../ttl';
import { add, headOf, takeHead } from './backlog';
import { activateNext, review, takeTurn, whyChosen } from './consumers';
import { keep, keepsLetters, keptCount } from './kept-letters';
import { type Load, admits, isOverLimit, reviewPublishers } from './publishers';
import type { QuorumEntry, QuorumQueue } from './state';

// How messages come into a quorum queue and go out to consumers.

const LOWEST_HIGH_PRIORITY = 5;

export const loadOf = ({ ready, kept }: QuorumQueue): Load => ({
  count: ready.count + keptCount(kept),
  bytes: ready.bytes + kept.bytes,
});

export function kill(state: QuorumQueue, entry: QuorumEntry | undefined, reason: DeathReason, step: Step): void {
  if (!entry) return;
  const kept = keepsLetters(step.queue.config);
  step.effects.push({ type: 'died', entry, reason, kept });
  if (kept) keep(state.kept, entry, reason, step);
}

/** A newcomer with a TTL of 0 is `spared` until the consumers have had their chance. */
function dropExpired(state: QuorumQueue, step: Step, spared?: QuorumEntry): void {
  const { ready } = state;
  for (let head = headOf(ready); head && head !== spared && hasExpired(head, step.nowMs); head = headOf(ready)) {
    kill(state, takeHead(ready), 'expired', step);
  }
}

/** Until it first comes back here, a dead letter shows the count that it brought along. */
function asDelivered({ envelope, returnCount }: QuorumEntry): Message {
  const count = returnCount ?? envelope.deliveryCount;
  return count > 0 ? withHeaders(envelope.message, { 'x-delivery-count': int64(count) }) : envelope.message;
}

function deliverReady(state: QuorumQueue, step: Step, newcomer: QuorumEntry | undefined): void {
  const { ready, consumers, unacked, round } = state;
  const deliveries: (Effect & { type: 'deliver' })[] = [];
  for (;;) {
    dropExpired(state, step, newcomer);
    const consumer = ready.count > 0 ? takeTurn(consumers) : undefined;
    const entry = consumer && takeHead(ready);
    if (!entry) break;
    deliveries.push(deliveryTo(step, consumer, entry, asDelivered(entry), whyChosen(consumers, consumer), round));
    const { noAck, channel } = consumer.subscription;
    if (!noAck) {
      unacked.set(entry.copyId, { entry, channel, consumer, round });
      consumer.held++;
    }
    review(consumers, consumer);
  }
  // Each consumer is sent its share in one batch.
  if (deliveries.length > 1) deliveries.sort((a, b) => a.to.id - b.to.id);
  for (const delivery of deliveries) step.effects.push(delivery);
}

/** Follows every change: the TTL comes first, then the consumers, and the length limits last. */
export function serve(state: QuorumQueue, step: Step, newcomer?: QuorumEntry): void {
  const { ready } = state;
  const { config } = step.queue;
  activateNext(state.consumers);
  deliverReady(state, step, newcomer);
  if (config.overflow === 'reject-publish') reviewPublishers(state.publishers, loadOf(state), config);
  else while (isOverLimit(ready, config)) kill(state, takeHead(ready), 'maxlen', step);
  watchHead(state, headOf(ready), step);
}

export function enqueue(state: QuorumQueue, command: Command<'enqueue'>, step: Step): void {
  const { envelope, publisher } = command;
  const created = createEntry(command, state.nextPosition++, step);
  const entry = envelope.deliveryCount > 0 ? { ...created, redelivered: true } : created;
  // It is the channels that hold back, so nothing stops a dead letter.
  if (publisher && !admits(state.publishers, publisher.pid, loadOf(state), step.queue.config)) {
    step.effects.push({ type: 'dropped', entry, cause: 'queue-full' });
    return confirm(step, command, false);
  }
  const isHigh =
    step.profile.hasQuorumPriorities && (envelope.message.properties.priority ?? 0) >= LOWEST_HIGH_PRIORITY;
  add(state.ready, isHigh ? 'high' : 'normal', entry);
  step.effects.push({ type: 'enqueued', entry });
  confirm(step, command, true);
  serve(state, step, entry);
}

export function get(state: QuorumQueue, { channel, noAck }: Command<'get'>, step: Step): void {
  if (step.queue.config.singleActiveConsumer) {
    const detail = step.profile.texts.singleActiveRefusesGet(nameOf(step));
    return replyRefused(step, amqpError('RESOURCE_LOCKED', detail));
  }
  dropExpired(state, step);
  const entry = takeHead(state.ready);
  if (noAck) {
    dropExpired(state, step);
  } else if (entry) {
    state.unacked.set(entry.copyId, { entry, channel, consumer: undefined, round: state.round });
    state.fetchedCount++;
  }
  if (entry) replyGot(step, entry, asDelivered(entry), noAck, state.ready.count, state.round);
  else replyDone(step, NO_COUNTS);
  serve(state, step);
}
