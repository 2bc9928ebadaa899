import type { TraceEvent } from '../../insight/events';
import { eventsAfter, lastEventId } from '../../insight/trace';
import type { Input } from '../../run/inputs';
import { patienceMsOf, withoutPace } from '../desk';
import type { Job } from './command';
import { EXIT, error } from './failures';

/** Applies the input, and gives the events that followed from it at once. */
export function applyNow({ desk, world }: Job, input: Input): TraceEvent[] {
  const seenId = lastEventId(world.trace);
  withoutPace(desk, () => desk.apply(input));
  return [...eventsAfter(world.trace, seenId)];
}

/** The real command returns only when the broker has done the work, so this one lets it work, even while paused. */
export function awaitDone({ desk }: Job, isDone: () => boolean): void {
  if (!desk.waitFor(isDone, patienceMsOf(desk))) throw error('timeout', EXIT.temporary);
}
