import type { Message } from '../amqp/message';
import type { ResendCause } from '../insight/events';
import { record } from '../insight/trace';
import { type Client, type OutboxSettings, resends } from '../lab/clients';
import { append, createLog, itemsFrom, logLength } from '../sim/log';
import type { World } from '../world';
import type { ChannelState, ClientState, Letter, Outbox, Row } from './state';
import { setTimer } from './timers';

// What a producer has made and is not done with: what it has yet to send, and what it may have to send again.

/** With this many, a producer makes no more. */
export const MAX_KEPT_LETTERS = 10_000;
/** The wait before a nacked message is sent again, and between two looks at the outbox. */
const CHECK_MS = 1000;
/** An outbox waits twice as long after each attempt, up to this many times its first wait. */
const LONGEST_WAIT_FACTOR = 8;

export const createOutbox = (): Outbox => ({
  unsent: new Map(),
  unsentCount: 0,
  rows: new Map(),
  receiveLog: new Set(),
});

/** Set if its outbox is a table in a database, which outlives the process. */
export const storedOutboxOf = (config: Client): OutboxSettings | undefined =>
  config.kind === 'producer' && resends(config) ? config.outbox : undefined;

export const isFull = ({ unsentCount, rows }: Outbox): boolean => unsentCount + rows.size >= MAX_KEPT_LETTERS;

export function queueUp(outbox: Outbox, letter: Letter): void {
  const line = outbox.unsent.get(letter.thread) ?? createLog<Letter>();
  outbox.unsent.set(letter.thread, line);
  append(line, letter);
  outbox.unsentCount++;
}

/** Each goes back to its place in line, which is ahead of whatever was made later. */
function putBack(outbox: Outbox, letters: readonly Letter[]): void {
  if (letters.length === 0) return;
  const waiting = [...outbox.unsent.values()].flatMap((line) => [...itemsFrom(line)]);
  outbox.unsent.clear();
  outbox.unsentCount = 0;
  for (const letter of [...letters, ...waiting].sort((a, b) => a.id - b.id)) queueUp(outbox, letter);
}

export function hasUnsent({ unsent }: Outbox, thread: number): boolean {
  const line = unsent.get(thread);
  return line !== undefined && logLength(line) > 0;
}

const again = (letter: Letter, cause: ResendCause): Letter => Object.freeze({ ...letter, cause });

function keepRow(world: World, client: ClientState, letter: Letter, cause: ResendCause): void {
  client.outbox.rows.set(letter.id, { letter, sinceMs: world.nowMs, cause });
  keepChecking(world, client);
}

export function noteSent(world: World, client: ClientState, letter: Letter): void {
  if (storedOutboxOf(client.config)) keepRow(world, client, letter, 'overdue');
}

export function noteConfirm(world: World, client: ClientState, letter: Letter, ack: boolean): void {
  const { config, outbox } = client;
  const stored = storedOutboxOf(config);
  const row = outbox.rows.get(letter.id);
  if (!stored) {
    if (!ack && resends(config)) keepRow(world, client, letter, 'nacked');
  } else if (row && row.cause !== 'unreceived') {
    if (ack && !stored.reconcile) outbox.rows.delete(letter.id);
    else row.cause = ack ? 'unreceived' : 'nacked';
  }
}

/** No confirm comes on a channel that is gone. A stored outbox has these already, and waits for their time. */
export function takeBackUnconfirmed(client: ClientState, channels: readonly ChannelState[]): void {
  const letters = channels.flatMap(({ unconfirmed }) => [...unconfirmed.values()].filter((each) => each !== null));
  for (const { unconfirmed } of channels) unconfirmed.clear();
  if (!resends(client.config) || storedOutboxOf(client.config)) return;
  putBack(
    client.outbox,
    letters.map((letter) => again(letter, 'unconfirmed')),
  );
}

/** A consumer has written the message into the receive log, which its producer may read. */
export function noteReceived(world: World, { origin }: Message): void {
  const producer = origin?.kept ? world.clients.get(origin.producer) : undefined;
  if (origin && producer && storedOutboxOf(producer.config)?.reconcile && producer.outbox.rows.size > 0) {
    producer.outbox.receiveLog.add(origin.id);
  }
}

export function keepChecking(world: World, client: ClientState): void {
  if (client.timers.resend !== undefined || client.outbox.rows.size === 0) return;
  const waitMs = Math.min(storedOutboxOf(client.config)?.resendMs ?? CHECK_MS, CHECK_MS);
  setTimer(world, client, 'resend', world.nowMs + waitMs);
}

function waitMsOf({ letter, cause }: Row, stored: OutboxSettings | undefined): number {
  if (!stored) return 0;
  const firstMs = cause === 'unreceived' ? stored.reconcileMs : stored.resendMs;
  return firstMs * Math.min(2 ** (letter.sentCount - 1), LONGEST_WAIT_FACTOR);
}

/** Lets go of the rows that need nothing more, and lines up those that have waited too long. */
export function checkRows(world: World, client: ClientState): void {
  const { config, outbox } = client;
  const stored = storedOutboxOf(config);
  const due: Letter[] = [];
  for (const row of outbox.rows.values()) {
    const { letter, sinceMs, cause } = row;
    // The settings may have changed since the row was written.
    const isWanted = cause === 'unreceived' ? stored?.reconcile : cause === 'overdue' ? stored : resends(config);
    const isDone = !isWanted || outbox.receiveLog.has(letter.outgoing.origin.id);
    if (!isDone && world.nowMs < sinceMs + waitMsOf(row, stored)) continue;
    outbox.rows.delete(letter.id);
    if (!isDone) due.push(again(letter, cause));
  }
  outbox.receiveLog.clear();
  putBack(outbox, due);
}

/** The process has ended, and what was only in its memory has gone with it. */
export function forgetLetters(world: World, client: ClientState): void {
  const { config, outbox } = client;
  if (storedOutboxOf(config)) return;
  const count = outbox.unsentCount + outbox.rows.size;
  client.outbox = createOutbox();
  if (count === 0) return;
  client.counts.forgotten += count;
  record(world, { type: 'forgot', vhost: config.vhost, client: config.name, count });
}
