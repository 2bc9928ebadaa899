import { hasGoneDown, runningMemory } from '../../cluster/state';
import type { DropCause } from '../../insight/events';
import { record } from '../../insight/trace';
import { travel } from '../../sim/link';
import type { World } from '../../world';
import { sendCopies } from '../copies';
import { route } from '../exchanges/route';
import type { DeadLetter } from '../tasks';
import type { Queue, QueueRef } from './queue';
import type { Effect, RoutedLetter } from './queue-type';
import { asDeadLetter, closesCycle } from './x-death';

/** Sends a copy that has died to its queue's dead-letter exchange, or drops it if there is none. */
export function deadLetter(world: World, queue: Queue, { entry, reason, kept }: Effect & { type: 'died' }): void {
  const { copyId, envelope } = entry;
  const { ref, config } = queue;
  const about = { vhost: ref.vhost, queue: ref.name, copyId, message: envelope.message };
  const exchange = config.deadLetterExchange;
  if (exchange === undefined) return record(world, { type: 'dropped', ...about, cause: reason });

  record(world, { type: 'dead-lettered', ...about, reason, exchange });
  if (kept) return;
  const letter = { queue: ref, copyId, envelope: asDeadLetter(envelope, queue, exchange, reason, world.nowMs) };
  travel(world, runningMemory(world.cluster, ref.node).deadLetterLink, 1, { to: 'node', type: 'dead-letter', letter });
}

export function sendKeptLetter(world: World, queue: QueueRef, copyId: number): void {
  const { deadLetterLink } = runningMemory(world.cluster, queue.node);
  travel(world, deadLetterLink, 1, { to: 'node', type: 'kept-letter', queue, copyId });
}

export function dropUntaken(world: World, vhost: string, { envelope, untaken }: RoutedLetter, cause: DropCause): void {
  for (const { queue, copyId } of untaken) {
    record(world, { type: 'dropped', vhost, queue, copyId, message: envelope.message, cause });
  }
}

/** Returns why the letter is lost, if it is. */
function republish(world: World, { queue, copyId, envelope }: DeadLetter): DropCause | undefined {
  if (hasGoneDown(world.cluster, queue)) return 'node-down';
  const vhost = world.cluster.vhosts.get(queue.vhost);
  const exchange = vhost?.exchanges.get(envelope.message.exchange);
  if (!vhost || !exchange) return 'dead-letter-exchange-missing';

  const found = route(vhost, exchange, envelope, 'dead-letter');
  const destinations = found.destinations.filter((destination) => !closesCycle(envelope, destination.queue.name));
  const copyCount = sendCopies(world, { ...found, destinations }, envelope, {
    vhost: vhost.name,
    links: runningMemory(world.cluster, queue.node).deadLetterLinks,
    channel: undefined,
    sequence: undefined,
    mandatory: false,
    deadLetterOf: { queue: queue.name, copyId },
  });
  if (copyCount > 0) return undefined;
  return found.destinations.length > 0 ? 'dead-letter-cycle' : 'dead-letter-unroutable';
}

/** Nobody confirms a dead letter, so one with nowhere to go is simply lost. */
export function receiveDeadLetter(world: World, letter: DeadLetter): void {
  const cause = republish(world, letter);
  const { queue, copyId, envelope } = letter;
  if (!cause) return;
  record(world, { type: 'dropped', vhost: queue.vhost, queue: queue.name, copyId, message: envelope.message, cause });
}
