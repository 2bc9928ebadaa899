import { type Refusal, accessRefused, preconditionFailed } from '../../../amqp/errors';
import type { DeleteCause, DropCause } from '../../../insight/events';
import { IdMap } from '../../../sim/id-map';
import type { ChannelRef } from '../../channels/channel';
import { type Entry, unackedEntries, viewEntries } from '../entry';
import type { Queue } from '../queue';
import type { Command, Counts, QueueCommand, QueueType, RequeueCause, Step, Subscription } from '../queue-type';
import { cancelAll, dropAll, nameOf, replyDone, replyRefused } from '../step';
import { addFresh, createBacklog, entriesOf, takeHead } from './backlog';
import { capabilities } from './capabilities';
import { addConsumer, createConsumers, removeConsumers, resume } from './consumers';
import {
  deliverReady,
  dropExpired,
  dropOverflow,
  enqueue,
  get,
  requeue,
  serveRequeued,
  settle,
  wouldRefuse,
} from './flow';
import type { ClassicQueue } from './state';
import { type Store, createStore, erase, isFlushed, isStored, storedCount, storedEntries, write } from './store';

const create = ({ config, durable }: Readonly<Queue>): ClassicQueue => ({
  ready: createBacklog(config.maxPriority),
  unacked: new IdMap(),
  consumers: createConsumers(),
  store: createStore(durable),
  nextPosition: 0,
  expiryDueMs: undefined,
});

const counts = ({ ready, consumers }: ClassicQueue): Counts => ({
  messageCount: ready.count,
  consumerCount: consumers.all.size,
});

function consume(state: ClassicQueue, subscription: Subscription, step: Step): void {
  const { singleActiveConsumer } = step.queue.config;
  const [first] = state.consumers.all.values();
  const inUse = subscription.exclusive ? first !== undefined || singleActiveConsumer : first?.subscription.exclusive;
  if (inUse) return replyRefused(step, accessRefused(`${nameOf(step)} in exclusive use`));
  addConsumer(state.consumers, subscription, singleActiveConsumer);
  replyDone(step, counts(state));
  deliverReady(state, step);
}

function purge(state: ClassicQueue, cause: DropCause, step: Step): void {
  for (let entry = takeHead(state.ready); entry; entry = takeHead(state.ready)) {
    erase(state.store, entry);
    step.effects.push({ type: 'dropped', entry, cause });
  }
}

/** Whoever asked for it gets the `reply` before any consumer is cancelled. */
function destroy(state: ClassicQueue, cause: DeleteCause, step: Step, reply?: Counts): void {
  const loss = cause === 'node-down' ? 'transient-queue' : 'queue-deleted';
  step.effects.push({ type: 'deleted', cause });
  dropAll(step, unackedEntries(state), loss);
  purge(state, loss, step);
  if (reply) replyDone(step, reply);
  cancelAll(
    step,
    [...state.consumers.all.values()].map(({ subscription }) => subscription),
  );
}

function checkDelete(
  { ready, consumers }: ClassicQueue,
  { ifEmpty, ifUnused }: Command<'delete'>,
  step: Step,
): Refusal {
  if (ifEmpty && ready.count > 0) return preconditionFailed(`${nameOf(step)} not empty`);
  return ifUnused && consumers.all.size > 0 ? preconditionFailed(`${nameOf(step)} in use`) : undefined;
}

function remove(state: ClassicQueue, command: Command<'delete'>, step: Step): void {
  const refusal = checkDelete(state, command, step);
  if (refusal) return replyRefused(step, refusal);
  destroy(state, command.cause, step, counts(state));
}

/** Returns whether the queue outlives them: an auto-delete queue goes with its last consumer. */
function loseConsumers(state: ClassicQueue, leaves: (subscription: Subscription) => boolean, step: Step): boolean {
  const hadConsumers = state.consumers.all.size > 0;
  removeConsumers(state.consumers, leaves);
  if (!step.queue.autoDelete || !hadConsumers || state.consumers.all.size > 0) return true;
  destroy(state, 'auto-delete', step);
  return false;
}

function cancel(state: ClassicQueue, consumerId: number, step: Step): void {
  replyDone(step, counts(state));
  if (loseConsumers(state, ({ id }) => id === consumerId, step)) serveRequeued(state, step);
}

function loseChannels(
  state: ClassicQueue,
  isGone: (channel: ChannelRef) => boolean,
  cause: RequeueCause,
  step: Step,
): void {
  if (!loseConsumers(state, ({ channel }) => isGone(channel), step)) return;
  for (const unacked of state.unacked.values()) {
    if (isGone(unacked.channel)) requeue(state, unacked, cause, step);
  }
  serveRequeued(state, step);
}

function apply(state: ClassicQueue, command: QueueCommand, step: Step): void {
  switch (command.type) {
    case 'enqueue':
      return enqueue(state, command, step);
    case 'settle':
      return settle(state, command, step);
    case 'get':
      return get(state, command, step);
    case 'consume':
      return consume(state, command.subscription, step);
    case 'cancel':
      return cancel(state, command.consumerId, step);
    case 'channel-down':
      return loseChannels(state, ({ pid }) => pid === command.channel.pid, 'channel-closed', step);
    case 'peer-down':
      return loseChannels(state, ({ node }) => node === command.node, 'node-down', step);
    case 'resume':
      resume(state.consumers, step.from);
      return deliverReady(state, step);
    case 'count':
      return replyDone(step, counts(state));
    case 'purge':
      replyDone(step, counts(state));
      return purge(state, 'purged', step);
    case 'delete':
      return remove(state, command, step);
    case 'reconfigure':
      // RabbitMQ takes in a new limit before the new overflow, so `reject-publish` can arrive too late to save the head.
      dropOverflow(state, step, command.previous.overflow);
      return serveRequeued(state, step);
    case 'expire':
      return dropExpired(state, step);
    default:
  }
}

function halt(state: ClassicQueue, orderly: boolean, step: Step): void {
  if (!step.queue.durable) return destroy(state, 'node-down', step);
  // An orderly stop closes the channels first, and the queue lives to see its consumers go.
  if (orderly && !loseConsumers(state, () => true, step)) return;
  const { store } = state;
  const survives = (entry: Entry): boolean =>
    isStored(store, entry) && (orderly || isFlushed(store, entry, step.nowMs));
  for (const unacked of state.unacked.values()) if (survives(unacked.entry)) requeue(state, unacked, 'node-down', step);
  if (orderly) store.redelivered = new Set();
  for (const entry of [...unackedEntries(state), ...entriesOf(state.ready)]) {
    if (survives(entry)) {
      if (entry.redelivered) store.redelivered?.add(entry.position);
    } else {
      erase(store, entry);
      step.effects.push({ type: 'dropped', entry, cause: isStored(store, entry) ? 'node-down' : 'transient-message' });
    }
  }
}

function recover(store: Store, step: Step): ClassicQueue {
  const state = create(step.queue);
  for (const found of storedEntries(store)) {
    // After a crash nobody knows which messages were delivered, so all of them may have been.
    const entry = { ...found, redelivered: store.redelivered?.has(found.position) ?? true };
    write(state.store, entry, true);
    addFresh(state.ready, entry);
    state.nextPosition = entry.position + 1;
  }
  serveRequeued(state, step);
  return state;
}

export const classic: QueueType<ClassicQueue, Store> = {
  capabilities,
  create,
  apply,
  stored: (state) => state.store,
  halt,
  recover,
  lose: (store, cause, step) => dropAll(step, storedEntries(store), cause),
  replica: (store, state) => ({ role: 'home', ...(!state && { storedCount: store ? storedCount(store) : 0 }) }),
  isInUse: ({ consumers }) => consumers.all.size > 0,
  wouldRefuse,
  view: (state, limit, skipped) => ({
    readyCount: state.ready.count,
    unackedCount: state.unacked.size,
    consumerCount: state.consumers.all.size,
    activeConsumerId: state.consumers.active?.subscription.id,
    ready: viewEntries(entriesOf(state.ready, skipped?.ready), limit),
    unacked: viewEntries(unackedEntries(state), limit, skipped?.unacked),
  }),
};
