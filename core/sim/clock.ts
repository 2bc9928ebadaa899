import { type Agenda, addDue, takeDue } from './agenda';

export interface Clock<Task> {
  nowMs: number;
  /** The time that one visible hop takes. */
  paceMs: number;
  agenda: Agenda<Task>;
  /** The trace event that whatever happens next is a consequence of; 0 for none. */
  causeId: number;
}

export function schedule<Task>(clock: Clock<Task>, atMs: number, task: NoInfer<Task>): void {
  addDue(clock.agenda, Math.max(atMs, clock.nowMs), clock.causeId, task);
}

/** Moves the clock to the next task that is due by `untilMs`, and returns it. */
export function nextTask<Task>(clock: Clock<Task>, untilMs: number): Task | undefined {
  const due = takeDue(clock.agenda, untilMs);
  if (!due) return undefined;
  clock.nowMs = due.atMs;
  clock.causeId = due.causeId;
  return due.task;
}
