import type { LogEntry } from '../../../cluster/raft/state';
import type { QueueConfig } from '../config';
import type { Command, Effect, QueueCommand, Step, Submission } from '../queue-type';
import type { Replicable, Site } from './replicable';

/** The content of a log entry. */
export type Order =
  | { type: 'submission'; submission: Submission }
  /** The node is in reach, in the life that began with `firstPid`. With none, it is out of reach. */
  | { type: 'node'; node: string; firstPid: number | undefined }
  | { type: 'own'; command: QueueCommand }
  | { type: 'configure'; config: QueueConfig };

/** What the queue knows of a node whose channels have used it. */
interface Caller {
  readonly sender: number;
  nextSerial: number;
  away: boolean;
}

export type Callers = Map<string, Caller>;

/** What Raft replicates. */
export interface Machine {
  readonly state: unknown;
  /** A policy takes effect at a place in the log, or the members would drift apart. */
  config: QueueConfig;
  readonly callers: Callers;
}

export const orderAt = ({ content }: LogEntry<Order>): Order | undefined =>
  content.type === 'command' ? content.command : undefined;

export function enqueueAt(entry: LogEntry<Order>): Command<'enqueue'> | undefined {
  const order = orderAt(entry);
  const command = order?.type === 'submission' ? order.submission.command : undefined;
  return command?.type === 'enqueue' ? command : undefined;
}

function callerOf(callers: Callers, node: string, sender: number): Caller {
  const known = callers.get(node);
  if (known?.sender === sender) return known;
  const caller = { sender, nextSerial: 0, away: false };
  callers.set(node, caller);
  return caller;
}

export function trackCallers(callers: Callers, order: Order | undefined): void {
  if (order?.type === 'submission') {
    callerOf(callers, order.submission.node, order.submission.sender).nextSerial++;
  } else if (order?.type === 'node') {
    const { node, firstPid } = order;
    const caller = firstPid === undefined ? callers.get(node) : callerOf(callers, node, firstPid);
    if (caller) caller.away = firstPid === undefined;
  }
}

/** Every member does this for every entry, and sees only the entry's time and the machine's own configuration. */
export function applyEntry(
  type: Replicable<unknown, unknown>,
  machine: Machine,
  entry: LogEntry<Order>,
  outer: Step,
  site: Site<unknown, unknown>,
): Effect[] {
  const order = orderAt(entry);
  const { state, config: previous } = machine;
  if (order?.type === 'configure') machine.config = order.config;
  const { config } = machine;
  const queue = config === outer.queue.config ? outer.queue : { ...outer.queue, config };
  const from = order?.type === 'submission' ? order.submission.from : undefined;
  const step: Step = { ...outer, nowMs: entry.atMs, queue, from, effects: [] };
  trackCallers(machine.callers, order);
  if (entry.content.type === 'new-term') type.takeOver(state, step);
  else if (order?.type === 'submission') type.apply(state, order.submission.command, step, site);
  else if (order?.type === 'own') type.apply(state, order.command, step, site);
  else if (order?.type === 'node') type.changeNode?.(state, order.node, order.firstPid, step);
  else if (order) type.apply(state, { type: 'reconfigure', previous }, step, site);
  return step.effects;
}
