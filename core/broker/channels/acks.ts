import { type Refusal, notImplemented, preconditionFailed } from '../../amqp/errors';
import type { Method } from '../../amqp/methods';
import { queueOf } from '../../cluster/state';
import type { World } from '../../world';
import { tellQueue } from '../links';
import type { Command } from '../queues/queue-type';
import { QUEUE_TYPES } from '../queues/types';
import { compareText } from '../terms';
import { watchAcks } from './ack-timeout';
import { type Channel, type PendingAck, answer } from './channel';
import { countAcks } from './counting';
import { freeGlobalPrefetch } from './qos';
import { holdSettlement } from './uncommitted';

type Outcome = Command<'settle'>['settlement'];

function takeOne({ unacked }: Channel, tag: number): PendingAck[] {
  const pending = unacked.get(tag);
  unacked.delete(tag);
  return pending ? [pending] : [];
}

function takeUpTo(channel: Channel, lastTag: number): PendingAck[] {
  const taken: PendingAck[] = [];
  for (let tag = channel.oldestTag; tag <= lastTag; tag++) taken.push(...takeOne(channel, tag));
  channel.oldestTag = lastTag + 1;
  return taken;
}

/** RabbitMQ settles for one consumer after another, by queue and then by tag, which decides who is refilled first. */
const byConsumer = (a: PendingAck, b: PendingAck): number =>
  compareText(a.queue.name, b.queue.name) || compareText(a.consumerTag, b.consumerTag) || a.deliveryTag - b.deliveryTag;

/** A channel reads streams itself, and after `basic.recover` it refills their consumers in the opposite order. */
function inOrderOfRecovery(world: World, { ref }: Channel, taken: PendingAck[]): PendingAck[] {
  const isReadHere = ({ queue }: PendingAck): boolean => {
    const type = queueOf(world.cluster, ref.node, queue)?.type;
    return type !== undefined && (QUEUE_TYPES[type].capabilities.localCommands?.includes('settle') ?? false);
  };
  return [...taken.filter((pending) => !isReadHere(pending)), ...taken.filter(isReadHere).reverse()];
}

/** Tells the queue of some deliveries to one consumer. `next` is the one that is settled after them. */
function settleAtQueue(
  world: World,
  channel: Channel,
  settlement: Outcome,
  copyIds: number[],
  { queue, consumerId, consumerTag, round }: PendingAck,
  next?: PendingAck,
): void {
  if (settlement === 'ack') countAcks(world, channel, queue, copyIds.length);
  const isPartial = consumerId !== undefined && next?.queue.id === queue.id && next.consumerTag === consumerTag;
  tellQueue(world, channel, queue, { type: 'settle', settlement, consumerId, consumerTag, copyIds, round, isPartial });
}

const goTogether = (pending: PendingAck, next: PendingAck | undefined): boolean =>
  pending.consumerId !== undefined && next?.consumerId === pending.consumerId && next.round === pending.round;

export function settle(world: World, channel: Channel, taken: PendingAck[], settlement: Outcome): void {
  if (taken.length > 1) taken.sort(byConsumer);
  const ordered = settlement === 'recover' ? inOrderOfRecovery(world, channel, taken) : taken;
  for (let from = 0, to = 1; to <= ordered.length; to++) {
    const [last, next] = [ordered[to - 1], ordered[to]];
    if (!last || goTogether(last, next)) continue;
    const copyIds = to - from === 1 ? [last.copyId] : ordered.slice(from, to).map(({ copyId }) => copyId);
    settleAtQueue(world, channel, settlement, copyIds, last, next);
    from = to;
  }
  if (channel.limiter.prefetch === 0) return;
  freeGlobalPrefetch(world, channel, taken.filter(({ consumerId }) => consumerId !== undefined).length);
}

export function acknowledge(
  world: World,
  channel: Channel,
  method: Method<'basic.ack' | 'basic.nack' | 'basic.reject'>,
): Refusal {
  const { deliveryTag } = method;
  const multiple = method.is !== 'basic.reject' && method.multiple;
  const settlement = method.is === 'basic.ack' ? 'ack' : method.requeue ? 'requeue' : 'reject';
  const all = multiple && deliveryTag === 0;
  if (!all && !channel.unacked.has(deliveryTag)) return preconditionFailed(`unknown delivery tag ${deliveryTag}`);
  const lastTag = all ? channel.nextDeliveryTag - 1 : deliveryTag;
  const taken = multiple ? takeUpTo(channel, lastTag) : takeOne(channel, lastTag);
  if (channel.transaction) holdSettlement(world, channel, channel.transaction, taken, settlement);
  else settle(world, channel, taken, settlement);
  return undefined;
}

/** Each goes back to its place among the others, as the oldest is the one that times out. */
export function restoreUnacked(world: World, channel: Channel, taken: readonly PendingAck[]): void {
  if (taken.length === 0) return;
  const all = [...taken, ...channel.unacked.values()].sort((a, b) => a.deliveryTag - b.deliveryTag);
  channel.unacked.clear();
  for (const pending of all) channel.unacked.set(pending.deliveryTag, pending);
  channel.oldestTag = all[0]?.deliveryTag ?? channel.oldestTag;
  watchAcks(world, channel);
}

export function recover(
  world: World,
  channel: Channel,
  method: Method<'basic.recover' | 'basic.recover-async'>,
): Refusal {
  if (!method.requeue) return notImplemented('requeue=false');
  settle(world, channel, takeUpTo(channel, channel.nextDeliveryTag - 1), 'recover');
  return method.is === 'basic.recover' ? answer(world, channel, method, { is: 'basic.recover-ok' }) : undefined;
}
