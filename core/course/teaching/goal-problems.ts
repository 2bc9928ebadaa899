import { describeVerdict } from '../../present/findings';
import { translator } from '../../present/language';
import type { Run } from '../../run/run';
import { checkGoal } from '../goal';
import { tryRepair } from '../incident/trial';
import { withDesign } from '../playing/rehearsal';
import type { Problem } from '../reading/problem';
import type { Design, Goal } from '../schema/lesson';
import { designsOf } from '../uses';
import type { GoalVerdict } from '../views';

const t = translator('en');

const passes = ({ outcome }: GoalVerdict): boolean => outcome === 'passed';

const failsCheck = (verdict: GoalVerdict, id: string): boolean =>
  verdict.outcome === 'failed' ? verdict.failures.some((failure) => failure.id === id) : verdict.outcome === id;

/** Tries the goal untouched, and with each of its designs. It gives way after every run. */
export function* misjudgements(opening: Run, goal: Goal, runCount: number): Generator<undefined, Problem[]> {
  /** An incident's fault runs go on until the verdict is the one that is looked for. */
  function* verdictOn(
    design: Design | undefined,
    isEnough: (verdict: GoalVerdict, runs: number) => boolean,
  ): Generator<undefined, GoalVerdict> {
    yield;
    const run = withDesign(opening, design);
    if (!goal.faults) return checkGoal(run, goal);
    let verdict: GoalVerdict = { outcome: 'passed' };
    for (const score of tryRepair(opening, run, goal)) {
      verdict = score.verdict;
      if (isEnough(verdict, score.held.length)) break;
      yield;
    }
    return verdict;
  }

  const problems: Problem[] = [];
  const untouched = yield* verdictOn(undefined, (verdict) => !passes(verdict));
  if (passes(untouched)) problems.push([['goal'], 'The goal is met before the learner acts']);
  for (const { path, design, fails } of designsOf(goal)) {
    if (fails === undefined) {
      const verdict = yield* verdictOn(design, (_, runs) => runs >= runCount);
      if (!passes(verdict)) problems.push([path, `This design fails. ${describeVerdict(verdict, t)}`]);
    } else {
      const verdict = yield* verdictOn(design, (each) => failsCheck(each, fails));
      if (failsCheck(verdict, fails)) continue;
      problems.push([path, `This design should fail "${fails}". ${describeVerdict(verdict, t)}`]);
    }
  }
  return problems;
}
