export interface Due<Task> {
  readonly atMs: number;
  /** Breaks ties, so that tasks due together run in the order they were added. */
  readonly order: number;
  /** The trace event that led to this task. */
  readonly causeId: number;
  readonly task: Task;
}

/** A binary heap in a plain array, so that a world can be copied. Nothing is cancelled: a stale task is ignored. */
export interface Agenda<Task> {
  heap: Due<Task>[];
  added: number;
}

export const createAgenda = <Task>(): Agenda<Task> => ({ heap: [], added: 0 });

export const takenCount = (agenda: Agenda<unknown>): number => agenda.added - agenda.heap.length;

const isBefore = (a: Due<unknown>, b: Due<unknown>): boolean =>
  a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);

export function addDue<Task>(agenda: Agenda<Task>, atMs: number, causeId: number, task: Task): void {
  const { heap } = agenda;
  const due = { atMs, order: agenda.added++, causeId, task };
  let index = heap.length;
  while (index > 0) {
    const parent = heap[(index - 1) >> 1];
    if (!parent || !isBefore(due, parent)) break;
    heap[index] = parent;
    index = (index - 1) >> 1;
  }
  heap[index] = due;
}

/** Removes and returns the earliest task, if it is due by `untilMs`. */
export function takeDue<Task>({ heap }: Agenda<Task>, untilMs: number): Due<Task> | undefined {
  const first = heap[0];
  if (!first || first.atMs > untilMs) return undefined;
  const last = heap.pop();
  if (!last || last === first) return first;
  let index = 0;
  for (let child = 1; child < heap.length; child = index * 2 + 1) {
    let earlier = heap[child];
    const right = child + 1 < heap.length ? heap[child + 1] : undefined;
    if (earlier && right && isBefore(right, earlier)) {
      earlier = right;
      child++;
    }
    if (!earlier || !isBefore(earlier, last)) break;
    heap[index] = earlier;
    index = child;
  }
  heap[index] = last;
  return first;
}
