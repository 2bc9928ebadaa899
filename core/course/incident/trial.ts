import type { Lab } from '../../lab/lab';
import type { Input } from '../../run/inputs';
import { type Run, applyInput, forkRun } from '../../run/run';
import { failuresAfter, missingClient } from '../goal';
import { mending, silenced } from '../playing/clean-slate';
import type { Goal } from '../schema/lesson';
import type { Action } from '../schema/script';
import { perform } from '../playing/perform';
import type { Take } from '../playing/take';
import type { Failure, GoalVerdict } from '../views';
import { FAULT_RUNS, faultScript, loadOf, silenceOf } from './fault-run';
import { applyRepair, repairOf, watchDiscards } from './repair';

/** How a repair has fared in the fault runs so far. */
export interface Score {
  held: boolean[];
  verdict: GoalVerdict;
  isFinal: boolean;
}

const starting = ({ clients }: Lab): Action[] =>
  clients.filter(({ autostart }) => autostart).map(({ name }) => ({ client: name, do: 'start' }));

/**
 * Makes the learner's repair on the system as it was when the incident opened, backlog and all, so that the time they
 * took to think does not count. Each `next` then plays one fault run on a fork of that.
 */
export function* tryRepair(opening: Run, run: Run, goal: Goal): Generator<Score, void, undefined> {
  const { lab } = run;
  const early = (verdict: GoalVerdict): Score => ({ held: [], verdict, isFinal: true });
  const missing = missingClient(lab, goal);
  if (missing) return yield early(missing);

  const repaired = forkRun(opening);
  const forTrial = (each: Lab): Lab => ({ ...silenced(each), paceMs: goal.paceMs });
  applyInput(repaired, { type: 'edit', lab: forTrial(opening.lab) });
  perform(repaired, mending(repaired));
  const discarded = watchDiscards(repaired, goal.mayDiscard);
  applyRepair(repaired, repairOf(opening, run), forTrial);
  const discard = discarded();
  if (discard) return yield early({ outcome: 'discarded', ...discard });

  const [load, silence] = [loadOf(opening.lab, lab), silenceOf(lab)];
  let held: boolean[] = [];
  let failures: Failure[] = [];
  for (let number = 1; number <= FAULT_RUNS; number++) {
    const script = [...starting(lab), load, ...faultScript(goal, lab, number), silence, ...goal.aftermath];
    const found = failuresAfter(forkRun(repaired), script, goal);
    if (!found) return yield early({ outcome: 'runaway' });
    held = [...held, found.length === 0];
    const fresh = found.filter(({ id }) => !failures.some((known) => known.id === id));
    failures = [...failures, ...fresh.map((failure) => ({ ...failure, faultRun: number }))];
    const verdict: GoalVerdict = failures.length > 0 ? { outcome: 'failed', failures } : { outcome: 'passed' };
    yield { held, verdict, isFinal: number === FAULT_RUNS };
  }
}

/** Makes a repair on an incident that has just opened, and gives a fault run at the lab's own pace, to watch. */
export function faultRunToWatch(run: Run, repair: readonly Input[], goal: Goal, number: number): Take {
  const openingLab = run.lab;
  perform(run, mending(run));
  applyRepair(run, repair);
  const { lab } = run;
  const script = [...starting(lab), loadOf(openingLab, lab), ...faultScript(goal, lab, number), ...goal.aftermath];
  // The traffic goes on, so there is no quiet to wait for.
  return perform(forkRun(run), [...script, { wait: 0 }]);
}
