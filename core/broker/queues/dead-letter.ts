import { hasGoneDown, nodeOf, runningMemory } from '../../cluster/state';
import type { DropCause } from '../../insight/events';
import { record } from '../../insight/trace';
import { travel } from '../../sim/link';
import type { World } from '../../world';
import { sendCopies } from '../copies';
import { route } from '../exchanges/route';
import type { DeadLetter } from '../tasks';
import { timestampNow } from '../wall-clock';
import type { Performer, QueueRef } from './queue';
import type { Effect } from './queue-type';
import { asDeadLetter, outsideCycles } from './x-death';

/** Sends a copy that has died to its queue's dead-letter exchange, or drops it if there is none. */
export function deadLetter(
  world: World,
  { address: sender, queue }: Performer,
  { entry, reason, kept }: Effect & { type: 'died' },
): void {
  const { copyId, envelope } = entry;
  const { ref, config } = queue;
  const about = { vhost: ref.vhost, queue: ref.name, copyId, message: envelope.message };
  const exchange = config.deadLetterExchange;
  if (exchange === undefined) return record(world, { type: 'dropped', ...about, cause: reason });

  record(world, { type: 'dead-lettered', ...about, reason, exchange });
  if (kept) return;
  const letter = {
    sender,
    queue: ref,
    copyId,
    envelope: asDeadLetter(envelope, queue, exchange, reason, timestampNow(world)),
  };
  const { node } = sender;
  travel(world, runningMemory(world.cluster, node).deadLetterLink, 1, {
    to: 'node',
    type: 'dead-letter',
    node,
    letter,
  });
}

export function sendKeptLetter(world: World, { address, queue }: Performer, copyId: number): void {
  const { deadLetterLink } = runningMemory(world.cluster, address.node);
  travel(world, deadLetterLink, 1, { to: 'node', type: 'kept-letter', ...address, queue: queue.ref, copyId });
}

/** Ends a kept letter. With a `cause`, the copies that no target has taken are lost. */
export function releaseLetter(
  world: World,
  { vhost, name }: QueueRef,
  { entry, cause }: Effect & { type: 'released' },
): void {
  const { routedLetters, untaken } = world.cluster;
  const routed = routedLetters.get(entry.copyId);
  routedLetters.delete(entry.copyId);
  if (!cause) return;
  const { message } = (routed ?? entry).envelope;
  for (const { queue, copyId } of routed?.untaken ?? [{ queue: name, copyId: entry.copyId }]) {
    // One that has been handed to a replicated queue may yet arrive.
    if (!untaken.has(copyId)) record(world, { type: 'dropped', vhost, queue, copyId, message, cause });
  }
}

/** Returns why the letter is lost, if it is. */
function republish(world: World, { sender, queue, copyId, envelope }: DeadLetter): DropCause | undefined {
  if (hasGoneDown(world.cluster, sender)) return 'node-down';
  const vhost = nodeOf(world.cluster, sender.node).metadata.vhosts.get(queue.vhost);
  const exchange = vhost?.exchanges.get(envelope.message.exchange);
  if (!vhost || !exchange) return 'dead-letter-exchange-missing';

  const found = route(vhost, exchange, envelope, 'dead-letter');
  const destinations = outsideCycles(envelope, found);
  const copyCount = sendCopies(world, { ...found, destinations }, envelope, {
    address: sender,
    vhost: vhost.name,
    links: runningMemory(world.cluster, sender.node).deadLetterLinks,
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
