import { lastEventId } from '../insight/trace';
import { type Run, advanceTo, forkRun } from '../run/run';
import { nextDueMs } from '../sim/agenda';
import { isSame } from '../sim/same';
import { lingering } from './real-clients';

/** Beyond its pace, a run goes on for this long after its last event, so that all of it is seen to end. */
const REST_AFTER_MS = 2500;
const MAX_QUIET_MOMENTS = 1000;

/** Whether nothing will ever happen if the run is left alone. It looks ahead on a fork, as most timers come to nothing. */
function isSpent(run: Run): boolean {
  const fork = forkRun(run);
  const { agenda, trace } = fork.world;
  for (let left = MAX_QUIET_MOMENTS; left > 0 && lastEventId(trace) === lastEventId(run.world.trace); left--) {
    if (nextDueMs(agenda) === Infinity) return true;
    advanceTo(fork, nextDueMs(agenda));
  }
  return false;
}

/** Notices when a run that is playing has nothing left to do. */
export class Rest {
  #quiet: { marks: number[]; sinceMs: number; isSpent?: boolean } | undefined;

  /** The clock is seen to run for a while after whatever the user does. */
  disturb(): void {
    this.#quiet = undefined;
  }

  holdsFor(run: Run, speed: number): boolean {
    const { world, journal } = run;
    const marks = [lastEventId(world.trace), journal.end, lingering(world).length];
    if (!this.#quiet || !isSame(marks, this.#quiet.marks)) this.#quiet = { marks, sinceMs: world.nowMs };
    if (world.nowMs - this.#quiet.sinceMs < world.paceMs + REST_AFTER_MS * Math.max(1, speed)) return false;
    return (this.#quiet.isSpent ??= isSpent(run));
  }
}
