import { type Refusal, notImplemented, preconditionFailed } from '../../../amqp/errors';
import { itemsFrom, logLength } from '../../../sim/log';
import { type Entry, viewEntries } from '../entry';
import type { Command, QueueCommand, QueueType, Step, Subscription } from '../queue-type';
import { NO_COUNTS, checkNoGlobalPrefetch, confirm, dropAll, nameOf, replyDone, replyRefused } from '../step';
import { capabilities, checkArguments } from './capabilities';
import { type Reader, createReader, read } from './readers';
import { type Segments, applyRetention, createSegments, nextOffset, seek, write } from './segments';
import { asStored } from './stored-message';

/** How often RabbitMQ takes the statistics from which `queue.declare-ok` gets a stream's length. */
const STATISTICS_MS = 5000;

interface Stream {
  readonly segments: Segments;
  /** In the order in which RabbitMQ serves the readers of one channel: by tag, backwards. */
  readers: Reader[];
}

const open = (segments: Segments): Stream => ({ segments, readers: [] });

function enqueue({ segments, readers }: Stream, command: Command<'enqueue'>, step: Step): void {
  const entry: Entry = {
    copyId: command.copyId,
    envelope: { ...command.envelope, message: asStored(command.envelope.message) },
    position: nextOffset(segments),
    enqueuedAtMs: step.nowMs,
    expiresAtMs: undefined,
    redelivered: false,
  };
  const filledSegment = write(segments, entry, step);
  step.effects.push({ type: 'enqueued', entry });
  confirm(step, command, true);
  for (const reader of readers) read(segments, reader, step);
  if (filledSegment) applyRetention(segments, step);
}

function checkSubscription(subscription: Subscription, step: Step): Refusal {
  const { texts } = step.profile;
  if (subscription.prefetch === 0) return preconditionFailed(texts.streamNeedsPrefetch(nameOf(step)));
  if (subscription.noAck) return notImplemented(texts.streamNeedsAcks(nameOf(step)));
  return checkNoGlobalPrefetch(step, subscription);
}

function consume({ segments, readers }: Stream, subscription: Subscription, step: Step): void {
  const refusal = checkSubscription(subscription, step);
  if (refusal) return replyRefused(step, refusal);
  const reader = createReader(segments, subscription, step.nowMs);
  readers.splice(readers.findLastIndex((other) => other.subscription.tag >= subscription.tag) + 1, 0, reader);
  replyDone(step, NO_COUNTS);
  read(segments, reader, step);
}

function settle({ segments, readers }: Stream, command: Command<'settle'>, step: Step): void {
  const reader = readers.find(({ subscription }) => subscription.id === command.consumerId);
  if (!reader) return;
  const { client } = reader.subscription.channel;
  for (const copyId of command.copyIds) {
    const entry = reader.unacked.get(copyId);
    reader.unacked.delete(copyId);
    if (entry && command.settlement === 'ack') step.effects.push({ type: 'acked', entry, client });
  }
  read(segments, reader, step);
}

function remove({ segments, readers }: Stream, { cause }: Command<'delete'>, step: Step): void {
  step.effects.push({ type: 'deleted', cause });
  dropAll(step, itemsFrom(segments.entries), 'queue-deleted');
  for (const { subscription } of readers) step.effects.push({ type: 'cancel-consumer', subscription });
  replyDone(step, NO_COUNTS);
}

function apply(stream: Stream, command: QueueCommand, step: Step): void {
  const { segments, readers } = stream;
  switch (command.type) {
    case 'enqueue':
      return enqueue(stream, command, step);
    case 'settle':
      return settle(stream, command, step);
    case 'consume':
      return consume(stream, command.subscription, step);
    case 'cancel':
      stream.readers = readers.filter(({ subscription }) => subscription.id !== command.consumerId);
      return replyDone(step, NO_COUNTS);
    case 'channel-down':
      stream.readers = readers.filter(({ subscription }) => subscription.channel.pid !== command.channel.pid);
      return;
    case 'count': {
      const countedUpTo = seek(segments, 'enqueuedAtMs', step.nowMs - (step.nowMs % STATISTICS_MS));
      return replyDone(step, { messageCount: countedUpTo - segments.entries.start, consumerCount: 0 });
    }
    case 'get':
      return replyRefused(step, notImplemented(`basic.get not supported by stream queues ${nameOf(step)}`));
    case 'purge':
      return replyRefused(step, notImplemented(`queue.purge not supported by stream queues ${nameOf(step)}`));
    case 'delete':
      return remove(stream, command, step);
    case 'reconfigure':
      return applyRetention(segments, step);
    default:
  }
}

function* unackedEntries({ readers }: Stream): Generator<Entry> {
  for (const { unacked } of readers) yield* unacked.values();
}

export const stream: QueueType<Stream, Segments> = {
  capabilities,
  checkArguments,
  create: () => open(createSegments()),
  apply,
  stored: ({ segments }) => segments,
  recover(segments, step) {
    applyRetention(segments, step);
    return open(segments);
  },
  lose: ({ entries }, cause, step) => dropAll(step, itemsFrom(entries), cause),
  isInUse: ({ readers }) => readers.length > 0,
  view(state, limit) {
    const { entries } = state.segments;
    return {
      readyCount: logLength(entries),
      unackedCount: state.readers.reduce((sum, { unacked }) => sum + unacked.size, 0),
      consumerCount: state.readers.length,
      ready: viewEntries(itemsFrom(entries, entries.end - limit), limit),
      unacked: viewEntries(unackedEntries(state), limit),
    };
  },
};
