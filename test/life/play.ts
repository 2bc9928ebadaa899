import type { EventOf, EventType } from '../../core/insight/events';
import { totalsOf } from '../../core/insight/ledger-state';
import { eventsAfter } from '../../core/insight/trace';
import type { Lab } from '../../core/lab/lab';
import { type Run, advanceTo, createRun } from '../../core/run/run';

/** What has happened in a run by then. */
export function playOn(run: Run, untilMs: number) {
  advanceTo(run, untilMs);
  const all = [...eventsAfter(run.world.trace, 0)];
  const events = <Type extends EventType>(type: Type) => all.filter((event) => event.type === type) as EventOf<Type>[];
  return {
    run,
    events,
    totals: totalsOf(run.world.trace.ledger),
    /** The names of the queues that a message has entered. */
    entered: new Set(events('enqueued').map(({ queue }) => queue)),
    finishedBy: (client: string) =>
      events('worked')
        .filter((event) => event.client === client && event.ok)
        .map(({ message }) => message),
  };
}

export const play = (lab: Lab, forMs = 60_000) => playOn(createRun(lab), forMs);

export const NO_HARM = { lost: 0, refused: 0, duplicated: 0 };
