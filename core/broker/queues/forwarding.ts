import { vhostOf } from '../../cluster/state';
import { record } from '../../insight/trace';
import { schedule } from '../../sim/clock';
import type { World } from '../../world';
import { route } from '../exchanges/route';
import { applyCommand, processAt } from './process';
import type { Queue, QueueRef } from './queue';
import type { KeptLetter, RoutedLetter } from './queue-type';
import { QUEUE_TYPES } from './types';
import { asDeadLetter, closesCycle } from './x-death';

// The other half of at-least-once dead-lettering. What cannot go on now stays with its queue, which will try again.

/** Gives the letter its copies, and has it come back here when they reach their queues. */
function routeLetter(world: World, queue: Queue, letter: KeptLetter): void {
  const vhost = vhostOf(world.cluster, queue.ref.vhost);
  const name = queue.config.deadLetterExchange;
  const exchange = name === undefined ? undefined : vhost.exchanges.get(name);
  if (!exchange) return;
  const { copyId } = letter.entry;
  const envelope = asDeadLetter(letter.entry.envelope, queue, exchange.name, letter.reason, world.nowMs);
  const { visits, destinations } = route(vhost, exchange, envelope, 'dead-letter');
  const targets = destinations.filter((destination) => !closesCycle(envelope, destination.queue.name));
  if (targets.length === 0) return;

  const arrivesMs = world.nowMs + world.paceMs * targets.reduce((most, { path }) => Math.max(most, path.length), 0);
  const copies = targets.map(({ queue, path }) => ({ copyId: ++world.ids.copy, queue: queue.name, path, arrivesMs }));
  const deadLetterOf = { queue: queue.name, copyId };
  const { message } = envelope;
  record(world, { type: 'routed', vhost: vhost.name, message, visits, copies, mandatory: false, deadLetterOf });
  letter.routed = { envelope, untaken: copies };
  schedule(world, arrivesMs, { to: 'node', type: 'kept-letter', queue: queue.ref, copyId });
}

/** Returns whether the queue took it. */
function offer(
  world: World,
  vhost: string,
  { envelope }: RoutedLetter,
  copy: RoutedLetter['untaken'][number],
): boolean {
  const target = vhostOf(world.cluster, vhost).queues.get(copy.queue);
  const process = target && processAt(world, target.ref);
  if (!process || QUEUE_TYPES[target.type].wouldRefuse?.(process.state, envelope.message, target.config)) return false;
  const { copyId } = copy;
  applyCommand(world, process, { type: 'enqueue', copyId, envelope, publisher: undefined, sequence: undefined });
  return true;
}

export function receiveKeptLetter(world: World, source: QueueRef, copyId: number): void {
  const process = processAt(world, source);
  const letter = process && QUEUE_TYPES[process.queue.type].keptLetter?.(process.state, copyId);
  if (!letter) return;
  const { routed } = letter;
  if (!routed) return routeLetter(world, process.queue, letter);
  routed.untaken = routed.untaken.filter((copy) => !offer(world, source.vhost, routed, copy));
  if (routed.untaken.length === 0) applyCommand(world, process, { type: 'forwarded', copyId });
}
