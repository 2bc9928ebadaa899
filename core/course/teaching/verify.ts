import { vhostsOf } from '../../lab/lab';
import { describeFinding, describeVerdict } from '../../present/findings';
import { type Language, translator } from '../../present/language';
import type { Run } from '../../run/run';
import { keyToInspect, keysNamed } from '../change/apply';
import { checkGoal } from '../goal';
import { FAULT_RUNS } from '../incident/fault-run';
import { tryRepair } from '../incident/trial';
import { type Lesson, playableLessons, readCourse } from '../lesson';
import { namesUsedBy } from '../uses';
import type { Path } from '../reading/plan';
import { type Scene, changed, openingOf, rehearse } from '../playing/rehearsal';
import type { Design, Goal, Plan, Step } from '../schema/lesson';
import { MAX_SCRIPT_EVENTS, type Performance } from '../playing/perform';
import type { LessonSource } from '../source';
import type { GoalVerdict } from '../views';

interface LessonListing {
  id: string;
  track: string;
  kind: Plan['kind'];
  languages: Language[];
}

interface LessonReport {
  id: string;
  /** Each begins with a file and, where there is one, a place in it. */
  problems: string[];
}

type Problem = [path: Path, text: string];

/** How many of an incident's fault runs a right repair is put through, unless all are asked for. */
const QUICK_RUNS = 2;

const t = translator('en');

export const listLessons = (sources: readonly LessonSource[]): LessonListing[] =>
  playableLessons(sources).map(({ id, track, plan, words }) => ({
    id,
    track,
    kind: plan.kind,
    languages: [...words.keys()],
  }));

/** Reads and plays every lesson. A sound one has no problems. */
export const verifyLessons = (sources: readonly LessonSource[], { allRuns = false } = {}): LessonReport[] =>
  readCourse(sources).map(({ source, lesson, problems }) => ({
    id: source.id,
    problems: [...problems, ...(lesson ? playThrough(lesson, allRuns ? FAULT_RUNS : QUICK_RUNS) : [])],
  }));

export function playThrough({ plan, locate }: Lesson, runCount = QUICK_RUNS): string[] {
  return rehearse(plan).flatMap((scene, index) => {
    const { goal } = scene.step;
    const opening = openingOf(scene).head;
    const problems = [
      ...refusals(scene, opening),
      ...strangers(scene),
      ...missingSetting(scene),
      ...falsehoods(scene),
      ...(goal ? misjudgements(opening, goal, runCount) : []),
    ];
    return problems.map(([path, text]) => locate(['steps', index, ...path], text));
  });
}

/** Only a goal may open on a lab that the broker refuses, for the learner to mend. */
function refusals({ step }: Scene, opening: Run): Problem[] {
  return step.goal ? [] : [...opening.refusals.values()].map((reason) => [[], `RabbitMQ refuses the lab: ${reason}`]);
}

/** A misspelt name would light nothing up, and would make "it never happens" true. */
function strangers({ step, openingLab, endingLab }: Scene): Problem[] {
  return namesUsedBy(step)
    .filter(({ name }) => [openingLab, endingLab].every((lab) => keysNamed(lab, name).length === 0))
    .map(({ name, path }) => [path, `Nothing in the lab is called "${name}"`]);
}

function missingSetting({ step: { inspect, vhost }, openingLab }: Scene): Problem[] {
  const problems: Problem[] = [];
  if (inspect !== undefined && keyToInspect(openingLab, inspect) === undefined) {
    problems.push([['inspect'], `Nothing in the lab is called "${inspect}"`]);
  }
  if (vhost !== undefined && !vhostsOf(openingLab).includes(vhost)) {
    problems.push([['vhost'], `The lab has no vhost "${vhost}"`]);
  }
  return problems;
}

function mishap(step: Step, script: 'setup' | 'play', performance: Performance | undefined): Problem | undefined {
  if (performance?.runaway)
    return [[script], `The script causes more than ${MAX_SCRIPT_EVENTS} events, or polls for too long`];
  if (performance?.missed === undefined) return undefined;
  const action = step[script]?.[performance.missed] ?? {};
  return [[script, performance.missed], 'until' in action ? 'This event never comes' : 'This fault finds no node'];
}

function falsehoods({ step, preparation, performance, findings }: Scene): Problem[] {
  const problem = mishap(step, 'setup', preparation) ?? mishap(step, 'play', performance);
  if (problem) return [problem];
  return findings.flatMap((finding, index): Problem[] =>
    finding ? [[['claims', index], `The claim is false. ${describeFinding(finding, t)}`]] : [],
  );
}

function misjudgements(opening: Run, goal: Goal, runCount: number): Problem[] {
  /** An incident's fault runs go on until the verdict is the one that is looked for. */
  function verdictOn(
    design: Design | undefined,
    isEnough: (verdict: GoalVerdict, runs: number) => boolean,
  ): GoalVerdict {
    const run = changed(opening, design);
    if (!goal.faults) return checkGoal(run, goal);
    let verdict: GoalVerdict = { outcome: 'passed' };
    for (const standing of tryRepair(opening, run, goal)) {
      verdict = standing.verdict;
      if (isEnough(verdict, standing.held.length)) break;
    }
    return verdict;
  }
  const problems: Problem[] = [];
  const mustPass = (path: Path, design: Design): void => {
    const verdict = verdictOn(design, (_, runs) => runs >= runCount);
    if (!passes(verdict)) problems.push([path, `This design fails. ${describeVerdict(verdict, t)}`]);
  };

  const untouched = verdictOn(undefined, (verdict) => !passes(verdict));
  if (passes(untouched)) problems.push([['goal'], 'The goal is met before the learner acts']);
  mustPass(['goal', 'solution'], goal.solution);
  goal.alsoRight.forEach((design, index) => mustPass(['goal', 'alsoRight', index], design));
  goal.wrong.forEach(({ change, fails }, index) => {
    const verdict = verdictOn(change, (each) => failsCheck(each, fails));
    if (failsCheck(verdict, fails)) return;
    problems.push([['goal', 'wrong', index], `This design should fail "${fails}". ${describeVerdict(verdict, t)}`]);
  });
  return problems;
}

const passes = ({ outcome }: GoalVerdict): boolean => outcome === 'passed';

const failsCheck = (verdict: GoalVerdict, id: string): boolean =>
  verdict.outcome === 'failed' ? verdict.failures.some((failure) => failure.id === id) : verdict.outcome === id;
