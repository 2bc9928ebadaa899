import { type Agenda, addDue, createAgenda, takeDue } from '../../../sim/agenda';
import { type Log, appendPacking, createLog, firstItem, itemsFrom, logLength, takeFirst } from '../../../sim/log';
import { type Entry, bytesOf } from '../entry';

/** The ready messages of one priority. */
interface Level {
  readonly priority: number;
  /** A heap, by position. They all arrived before any fresh one, so they go first. */
  readonly requeued: Agenda<Entry>;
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

function levelFor(backlog: Backlog, entry: Entry): Level {
  const { levels } = backlog;
  const priority = priorityOf(backlog, entry);
  for (const level of levels) if (level.priority === priority) return level;
  const level: Level = { priority, requeued: createAgenda(), fresh: createLog() };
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
  addDue(levelFor(backlog, entry).requeued, entry.position, 0, entry);
  backlog.count++;
  backlog.bytes += bytesOf(entry);
}

function firstLevel({ levels }: Backlog): Level | undefined {
  for (const level of levels) if (level.requeued.heap.length > 0 || logLength(level.fresh) > 0) return level;
  return undefined;
}

export function headOf(backlog: Backlog): Entry | undefined {
  const level = firstLevel(backlog);
  return level && (level.requeued.heap[0]?.task ?? firstItem(level.fresh));
}

export function takeHead(backlog: Backlog): Entry | undefined {
  const level = firstLevel(backlog);
  const entry = level && (takeDue(level.requeued, Infinity)?.task ?? takeFirst(level.fresh));
  if (!entry) return undefined;
  backlog.count--;
  backlog.bytes -= bytesOf(entry);
  return entry;
}

/** Reads a heap in order without emptying it: the next entry is always a child of one already read. */
function* inOrder({ heap }: Agenda<Entry>): Generator<Entry> {
  const candidates = createAgenda<{ index: number; entry: Entry }>();
  function offer(index: number): void {
    const entry = heap[index]?.task;
    if (entry) addDue(candidates, entry.position, 0, { index, entry });
  }
  offer(0);
  for (let next = takeDue(candidates, Infinity); next; next = takeDue(candidates, Infinity)) {
    yield next.task.entry;
    offer(next.task.index * 2 + 1);
    offer(next.task.index * 2 + 2);
  }
}

/** In the order of delivery, but for the first `skipped`. */
export function* entriesOf({ levels }: Backlog, skipped = 0): Generator<Entry> {
  let toSkip = skipped;
  for (const { requeued, fresh } of levels) {
    if (toSkip >= requeued.heap.length) toSkip -= requeued.heap.length;
    else for (const entry of inOrder(requeued)) if (--toSkip < 0) yield entry;
    yield* itemsFrom(fresh, fresh.start + toSkip);
    toSkip = Math.max(toSkip - logLength(fresh), 0);
  }
}
