import { type Run, createRun, forkRun } from '../run/run';
import { applyChange, labFrom } from './change';
import { judgeFromNow } from './judge';
import type { Change } from './schema/change';
import type { Plan, Step } from './schema/lesson';
import { type Performance, perform } from './script';
import { applyCue } from './take';
import type { Finding } from './views';

/** One step as it goes when nobody interferes. Its runs are never changed, only forked. */
export interface Scene {
  step: Step;
  opening: Run;
  preparation: Performance | undefined;
  performance: Performance | undefined;
  /** For each claim, what is wrong with it, if anything. */
  findings: (Finding | undefined)[];
  /** After the script, or with the goal's solution in place. */
  ending: Run;
}

/** Plays a whole lesson unseen, so that any step can be opened, from any other, and always looks the same. */
export function rehearse({ lab, steps }: Plan): Scene[] {
  let ending = createRun(labFrom(lab));
  return steps.map((step) => {
    const opening = openingOf(step, ending);
    const preparation = step.setup && perform(opening, step.setup);
    ending = changed(opening, step.goal?.solution);
    const judge = judgeFromNow(ending);
    const performance = step.play && perform(ending, step.play);
    return { step, opening, preparation, performance, findings: step.claims.map(judge), ending };
  });
}

function openingOf({ lab, continues, change }: Step, before: Run): Run {
  if (continues) return changed(before, change);
  const base = lab ? labFrom(lab) : before.lab;
  return createRun(change ? applyChange(base, change) : base);
}

/** A fork of the run, with the change made. */
export function changed(run: Run, change: Change | undefined): Run {
  const fork = forkRun(run);
  if (change) applyCue(fork, { change });
  return fork;
}
