import { addToHeap, readHeap, takeFromHeap } from '../../../sim/heap';
import { type Log, appendPacking, createLog, firstItem, itemsFrom, logLength, takeFirst } from '../../../sim/log';
import { type Entry, bytesOf } from '../entry';

/** The ready messages of one priority. */
interface Level {
  readonly priority: number;
  /** A heap, by position. They all arrived before any fresh one, so they go first. */
  readonly requeued: Entry[];
  readonly fresh: Log<Entry>;
}

export interface Backlog {
  /** The highest priority first. A level is made when it is first needed. */
  readonly levels: Level[];
  readonly topPriority: number;
  count: number;
  bytes: number;
}

/** RabbitMQ gives `x-max-priority` 0 two levels, like 1. */
export const createBacklog = (maxPriority: number | undefined): Backlog => ({
  levels: [],
  topPriority: maxPriority === undefined ? 0 : Math.max(maxPriority, 1),
  count: 0,
  bytes: 0,
});

export const priorityOf = ({ topPriority }: Backlog, entry: Entry): number =>
  Math.min(entry.envelope.message.properties.priority ?? 0, topPriority);

const isOlder = (a: Entry, b: Entry): boolean => a.position < b.position;

function levelFor(backlog: Backlog, entry: Entry): Level {
  const { levels } = backlog;
  const priority = priorityOf(backlog, entry);
  for (const level of levels) if (level.priority === priority) return level;
  const level: Level = { priority, requeued: [], fresh: createLog() };
  levels.push(level);
  levels.sort((a, b) => b.priority - a.priority);
  return level;
}

export function addFresh(backlog: Backlog, entry: Entry): void {
  appendPacking(levelFor(backlog, entry).fresh, entry);
  backlog.count++;
  backlog.bytes += bytesOf(entry);
}

/** Puts a message back in the place that it had. */
export function addRequeued(backlog: Backlog, entry: Entry): void {
  addToHeap(levelFor(backlog, entry).requeued, entry, isOlder);
  backlog.count++;
  backlog.bytes += bytesOf(entry);
}

function firstLevel({ levels }: Backlog): Level | undefined {
  for (const level of levels) if (level.requeued.length > 0 || logLength(level.fresh) > 0) return level;
  return undefined;
}

export function headOf(backlog: Backlog): Entry | undefined {
  const level = firstLevel(backlog);
  return level && (level.requeued[0] ?? firstItem(level.fresh));
}

export function takeHead(backlog: Backlog): Entry | undefined {
  const level = firstLevel(backlog);
  const entry = level && (takeFromHeap(level.requeued, isOlder) ?? takeFirst(level.fresh));
  if (!entry) return undefined;
  backlog.count--;
  backlog.bytes -= bytesOf(entry);
  return entry;
}

/** In the order of delivery, but for the first `skipped`. */
export function* entriesOf({ levels }: Backlog, skipped = 0): Generator<Entry> {
  let toSkip = skipped;
  for (const { requeued, fresh } of levels) {
    if (toSkip >= requeued.length) toSkip -= requeued.length;
    else for (const entry of readHeap(requeued, isOlder)) if (--toSkip < 0) yield entry;
    yield* itemsFrom(fresh, fresh.start + toSkip);
    toSkip = Math.max(toSkip - logLength(fresh), 0);
  }
}
