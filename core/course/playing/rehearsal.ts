import { type History, historyOf } from '../../history/history';
import { type Moment, momentOf } from '../../history/moment';
import { lastEventId } from '../../insight/trace';
import type { Lab } from '../../lab/lab';
import { type Run, forkRun } from '../../run/run';
import { applyChange, labFrom } from '../change/apply';
import { type Judge, judgeFromNow } from '../judging/judge';
import { MAX_SCRIPT_EVENTS, MAX_TOTAL_EVENTS, weightOf } from '../limits';
import type { Problem } from '../reading/problem';
import type { Design, Plan, Step } from '../schema/lesson';
import { type Performance, perform } from './perform';
import { applyCue } from './take';

/** One step as it goes when nobody interferes. */
export interface Scene {
  step: Step;
  /** Counts from 0. */
  index: number;
  /** Steps that continue one another share it. */
  history: History;
  opensAt: Moment;
  openingLab: Lab;
  preparation: Performance | undefined;
  performance: Performance | undefined;
  /** Of what the script caused. It is good until the next scene is taken, which may go on with the run. */
  judge: Judge;
  /** The limit that the step goes beyond. The rehearsal ends there. */
  overrun: Problem | undefined;
  /** After the script, or with the goal's solution in place. */
  endingLab: Lab;
}

/** Plays a whole lesson unseen, so that any step is a moment to go back to, from any other, and always looks the same. */
export function* rehearse({ lab, steps }: Plan): Generator<Scene, void> {
  let history = historyOf(labFrom(lab));
  let spent = 0;
  for (const [index, step] of steps.entries()) {
    const { continues, change, setup, goal, play } = step;
    const knownEventId = continues ? lastEventId(history.head.world.trace) : 0;
    if (!continues) {
      const base = step.lab ? labFrom(step.lab) : history.head.lab;
      history = historyOf(change ? applyChange(base, change) : base);
    } else if (change) applyCue(history.head, { change });
    const run = history.head;
    const preparation = setup && perform(run, setup);
    history.note();
    const opening = { history, opensAt: momentOf(run), openingLab: run.lab };
    const building = goal && build(run, goal.solution);
    const judge = judgeFromNow(run);
    const performance = play && perform(run, play);

    const taskCount = [preparation, building, performance].reduce((sum, each) => sum + (each?.taskCount ?? 0), 0);
    spent += weightOf(lastEventId(run.world.trace) - knownEventId, taskCount);
    const scene = { step, index, ...opening, preparation, performance, judge, endingLab: run.lab };
    const overrun = overrunOf(scene, spent);
    yield { ...scene, overrun };
    if (overrun) return;
  }
}

function overrunOf({ preparation, performance }: Omit<Scene, 'overrun'>, spent: number): Problem | undefined {
  const script = preparation?.runaway ? 'setup' : performance?.runaway && 'play';
  if (script) return [[script], `The script causes more than ${MAX_SCRIPT_EVENTS} events, or polls for too long`];
  if (spent <= MAX_TOTAL_EVENTS) return undefined;
  return [
    [],
    `The steps up to here cause more than ${MAX_TOTAL_EVENTS} events, or poll for too long. Split the lesson`,
  ];
}

/** A branch from where the step opens. What led up to that is its past. */
export function openingOf({ history, opensAt, openingLab }: Scene): History {
  // A journal leaves out a change that only moves things.
  return history.branch({ ...history.runAt(opensAt), lab: openingLab });
}

/** A fork of the run, with the design built. */
export function withDesign(run: Run, design: Design | undefined): Run {
  const fork = forkRun(run);
  if (design) build(fork, design);
  return fork;
}

function build(run: Run, { actions, ...change }: Design): Performance | undefined {
  applyCue(run, { change });
  return actions && perform(run, [...actions, { wait: 0 }]);
}
