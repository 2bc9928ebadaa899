import { type Agenda, addDue, addInLine, takeDue } from './agenda';

export interface Clock<Task> {
  nowMs: number;
  /** The time that one visible hop takes. */
  paceMs: number;
  agenda: Agenda<Task>;
  /** The trace event that whatever happens next is a consequence of; 0 for none. */
  causeId: number;
}

export function schedule<Task>(clock: Clock<Task>, atMs: number, task: NoInfer<Task>): void {
  const { agenda, nowMs, causeId } = clock;
  if (atMs > nowMs) addDue(agenda, atMs, causeId, task);
  else addInLine(agenda, agenda.atOnce, nowMs, causeId, task);
}

/** The same, but quicker for what mostly arrives in the order in which it set out. */
export function scheduleArrival<Task>(clock: Clock<Task>, atMs: number, task: NoInfer<Task>): void {
  const { agenda, nowMs, causeId } = clock;
  addInLine(agenda, atMs > nowMs ? agenda.underWay : agenda.atOnce, Math.max(atMs, nowMs), causeId, task);
}

/** Moves the clock to the next task that is due by `untilMs`, and returns it. */
export function nextTask<Task>(clock: Clock<Task>, untilMs: number): Task | undefined {
  const due = takeDue(clock.agenda, untilMs);
  if (!due) return undefined;
  clock.nowMs = due.atMs;
  clock.causeId = due.causeId;
  return due.task;
}

/** Handles each item as a direct consequence of the event just recorded. */
export function forEachCaused<Item>(clock: Clock<unknown>, items: Iterable<Item>, handle: (item: Item) => void): void {
  const { causeId } = clock;
  for (const item of items) {
    handle(item);
    clock.causeId = causeId;
  }
}
