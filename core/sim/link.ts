import { type Clock, scheduleArrival } from './clock';

/** One direction between two parties. Nothing overtakes on it. */
export interface Link {
  lastArrivalMs: number;
  /** What a slow link adds to everything. */
  delayMs: number;
}

export const createLink = (): Link => ({ lastArrivalMs: 0, delayMs: 0 });

/** When something that is sent now, and crosses `hops` visible hops, will arrive. */
export const arrivalMs = (clock: Clock<unknown>, link: Link, hops: number): number =>
  Math.max(link.lastArrivalMs, clock.nowMs + hops * clock.paceMs + link.delayMs);

export function travel<Task>(clock: Clock<Task>, link: Link, hops: number, task: NoInfer<Task>): void {
  link.lastArrivalMs = arrivalMs(clock, link, hops);
  scheduleArrival(clock, link.lastArrivalMs, task);
}
