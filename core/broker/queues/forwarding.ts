import { canReach } from '../../cluster/network';
import { vhostOf } from '../../cluster/state';
import { record } from '../../insight/trace';
import { schedule } from '../../sim/clock';
import type { World } from '../../world';
import { route } from '../exchanges/route';
import type { BrokerTaskOf } from '../tasks';
import { timestampNow } from '../wall-clock';
import { applyCommand, processAt } from './process';
import type { QueueProcess } from './queue';
import type { KeptLetter, RoutedLetter } from './queue-type';
import { submitToQueue } from './reaching';
import { QUEUE_TYPES } from './types';
import { asDeadLetter, outsideCycles } from './x-death';

// The other half of at-least-once dead-lettering. What cannot go on now stays with its queue, which will try again.

/** Gives the letter its copies, and has it come back here when they reach their queues. */
function routeLetter(world: World, { address, queue }: QueueProcess, letter: KeptLetter): void {
  const vhost = vhostOf(world.cluster, address.node, queue.ref.vhost);
  const name = queue.config.deadLetterExchange;
  const exchange = name === undefined ? undefined : vhost.exchanges.get(name);
  if (!exchange) return;
  const { copyId } = letter.entry;
  const envelope = asDeadLetter(letter.entry.envelope, queue, exchange.name, letter.reason, timestampNow(world));
  const found = route(vhost, exchange, envelope, 'dead-letter');
  const targets = outsideCycles(envelope, found);
  if (targets.length === 0) return;

  const arrivesMs = world.nowMs + world.paceMs * targets.reduce((most, { path }) => Math.max(most, path.length), 0);
  const copies = targets.map(({ queue, path }) => ({ copyId: ++world.ids.copy, queue: queue.name, path, arrivesMs }));
  const deadLetterOf = { queue: queue.name, copyId };
  const { message } = envelope;
  const { visits } = found;
  record(world, { type: 'routed', vhost: vhost.name, message, visits, copies, mandatory: false, deadLetterOf });
  world.cluster.routedLetters.set(copyId, { envelope, untaken: copies });
  schedule(world, arrivesMs, { to: 'node', type: 'kept-letter', ...address, queue: queue.ref, copyId });
}

/** Returns whether the queue took it at once. A replicated one says so when it has committed it. */
function offer(
  world: World,
  { address: { node }, queue }: QueueProcess,
  { entry: { copyId: letterId }, burst }: KeptLetter,
  { envelope }: RoutedLetter,
  copy: RoutedLetter['untaken'][number],
): boolean {
  const { untaken } = world.cluster;
  if (untaken.has(copy.copyId)) return false;
  const target = vhostOf(world.cluster, node, queue.ref.vhost).queues.get(copy.queue);
  if (!target || !canReach(world.cluster, node, target.leader)) return false;
  const process = processAt(world, target.leader, target.ref);
  if (!process || QUEUE_TYPES[target.type].wouldRefuse?.(process.state, envelope.message, target.config, burst))
    return false;
  const { copyId } = copy;
  const command = { type: 'enqueue', copyId, envelope, publisher: undefined, sequence: undefined, burst } as const;
  if (target.members) submitToQueue(world, node, target.ref, command);
  else applyCommand(world, process, command);
  const handedOver = untaken.get(copyId);
  if (handedOver) handedOver.keeper = { queue: queue.ref, letterId };
  return !handedOver;
}

export function receiveKeptLetter(world: World, { node, pid, queue, copyId }: BrokerTaskOf<'kept-letter'>): void {
  const process = processAt(world, node, queue);
  if (process?.address.pid !== pid) return;
  const letter = QUEUE_TYPES[process.queue.type].keptLetter?.(process.state, copyId);
  if (!letter) return;
  const routed = world.cluster.routedLetters.get(copyId);
  if (!routed) return routeLetter(world, process, letter);
  routed.untaken = routed.untaken.filter((copy) => !offer(world, process, letter, routed, copy));
  if (routed.untaken.length === 0) applyCommand(world, process, { type: 'forwarded', copyId });
}
