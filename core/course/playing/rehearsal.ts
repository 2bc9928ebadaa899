import { type History, historyOf } from '../../history/history';
import { type Moment, momentOf } from '../../history/moment';
import type { Lab } from '../../lab/lab';
import { type Run, forkRun } from '../../run/run';
import { applyChange, labFrom } from '../change/apply';
import { judgeFromNow } from '../judging/judge';
import type { Design, Plan, Step } from '../schema/lesson';
import { type Performance, perform } from './perform';
import { applyCue } from './take';
import type { Finding } from '../views';

/** One step as it goes when nobody interferes. */
export interface Scene {
  step: Step;
  /** Steps that continue one another share it. */
  history: History;
  opensAt: Moment;
  openingLab: Lab;
  preparation: Performance | undefined;
  performance: Performance | undefined;
  /** For each claim, what is wrong with it, if anything. */
  findings: (Finding | undefined)[];
  /** After the script, or with the goal's solution in place. */
  endingLab: Lab;
}

/** Plays a whole lesson unseen, so that any step is a moment to go back to, from any other, and always looks the same. */
export function rehearse({ lab, steps }: Plan): Scene[] {
  let history = historyOf(labFrom(lab));
  return steps.map((step) => {
    const { continues, change, setup, goal, play, claims } = step;
    if (!continues) {
      const base = step.lab ? labFrom(step.lab) : history.head.lab;
      history = historyOf(change ? applyChange(base, change) : base);
    } else if (change) applyCue(history.head, { change });
    const run = history.head;
    const preparation = setup && perform(run, setup);
    history.note();
    const opening = { history, opensAt: momentOf(run), openingLab: run.lab };
    if (goal) build(run, goal.solution);
    const judge = judgeFromNow(run);
    const performance = play && perform(run, play);
    return { step, ...opening, preparation, performance, findings: claims.map(judge), endingLab: run.lab };
  });
}

/** A branch from where the step opens. What led up to that is its past. */
export function openingOf({ history, opensAt, openingLab }: Scene): History {
  // A journal leaves out a change that only moves things.
  return history.branch({ ...history.runAt(opensAt), lab: openingLab });
}

/** A fork of the run, with the design built. */
export function changed(run: Run, design: Design | undefined): Run {
  const fork = forkRun(run);
  if (design) build(fork, design);
  return fork;
}

function build(run: Run, { actions, ...change }: Design): void {
  applyCue(run, { change });
  if (actions) perform(run, [...actions, { wait: 0 }]);
}
