import { addToHeap, takeFromHeap } from './heap';

export interface Due<Task> {
  readonly atMs: number;
  /** Breaks ties, so that tasks due together run in the order they were added. */
  readonly order: number;
  /** The trace event that led to this task. */
  readonly causeId: number;
  readonly task: Task;
}

/** Tasks that were added in the order in which they are due. */
interface Line<Task> {
  dues: (Due<Task> | undefined)[];
  taken: number;
}

/**
 * Nothing is cancelled: a stale task is ignored. Most tasks are due at once, or after one hop. Either kind comes in
 * order, so it waits in a line and spares the heap.
 */
export interface Agenda<Task> {
  readonly heap: Due<Task>[];
  readonly atOnce: Line<Task>;
  readonly underWay: Line<Task>;
  added: number;
}

const FEW_TAKEN = 256;

export const createAgenda = <Task>(): Agenda<Task> => ({
  heap: [],
  atOnce: { dues: [], taken: 0 },
  underWay: { dues: [], taken: 0 },
  added: 0,
});

const lengthOf = ({ dues, taken }: Line<unknown>): number => dues.length - taken;

export const takenCount = ({ heap, atOnce, underWay, added }: Agenda<unknown>): number =>
  added - heap.length - lengthOf(atOnce) - lengthOf(underWay);

const isBefore = (a: Due<unknown>, b: Due<unknown>): boolean =>
  a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);

const earlierOf = <Task>(a: Due<Task> | undefined, b: Due<Task> | undefined): Due<Task> | undefined =>
  a === undefined || (b !== undefined && isBefore(b, a)) ? b : a;

const firstIn = <Task>({ dues, taken }: Line<Task>): Due<Task> | undefined => dues[taken];

const firstDue = <Task>({ heap, atOnce, underWay }: Agenda<Task>): Due<Task> | undefined =>
  earlierOf(earlierOf(firstIn(atOnce), firstIn(underWay)), heap[0]);

/** When the earliest task is due. */
export const nextDueMs = (agenda: Agenda<unknown>): number => firstDue(agenda)?.atMs ?? Infinity;

export function addDue<Task>(agenda: Agenda<Task>, atMs: number, causeId: number, task: Task): void {
  addToHeap(agenda.heap, { atMs, order: agenda.added++, causeId, task }, isBefore);
}

/** A task that is due before the last one in that line goes into the heap after all. */
export function addInLine<Task>(
  agenda: Agenda<Task>,
  line: Line<Task>,
  atMs: number,
  causeId: number,
  task: Task,
): void {
  const last = line.dues.at(-1);
  if (last !== undefined && last.atMs > atMs) addDue(agenda, atMs, causeId, task);
  else line.dues.push({ atMs, order: agenda.added++, causeId, task });
}

/** Removes and returns the earliest task, if it is due by `untilMs`. */
export function takeDue<Task>(agenda: Agenda<Task>, untilMs: number): Due<Task> | undefined {
  const { heap, atOnce, underWay } = agenda;
  const first = firstDue(agenda);
  if (first === undefined || first.atMs > untilMs) return undefined;
  if (first === heap[0]) takeFromHeap(heap, isBefore);
  else removeFirst(first === firstIn(atOnce) ? atOnce : underWay);
  return first;
}

function removeFirst(line: Line<unknown>): void {
  line.dues[line.taken++] = undefined;
  if (line.taken < FEW_TAKEN || line.taken < lengthOf(line)) return;
  line.dues = line.dues.slice(line.taken);
  line.taken = 0;
}
