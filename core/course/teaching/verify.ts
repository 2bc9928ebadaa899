import type { Language } from '../../present/language';
import { FAULT_RUNS } from '../incident/fault-run';
import { type Lesson, playableLessons, readCourse } from '../lesson';
import { type Scene, openingOf, rehearse } from '../playing/rehearsal';
import type { Problem } from '../reading/problem';
import type { Plan } from '../schema/lesson';
import { type LessonSource, PLAN_FILE } from '../source';
import { misjudgements } from './goal-problems';
import { cluesIn, falsehoods, refusals, strangers } from './step-problems';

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

/** Gives way after each step and each design, so that an engine can hear its window, and ends with the problems. */
export type Verifying = Generator<undefined, string[]>;

/** How many of an incident's fault runs a right repair is put through, unless all are asked for. */
const QUICK_RUNS = 2;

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
    problems: [...problems, ...(lesson ? finished(verifying(lesson, allRuns ? FAULT_RUNS : QUICK_RUNS)) : [])],
  }));

function finished(pieces: Verifying): string[] {
  for (;;) {
    const { value } = pieces.next();
    if (value) return value;
  }
}

export function* verifying({ plan, locate, doubts }: Lesson, runCount = QUICK_RUNS): Verifying {
  const problems: string[] = [];
  /** What is wrong with a lab stays so in the steps that follow. */
  const told = new Set<string>();
  function isNews([, text]: Problem): boolean {
    const wasTold = told.has(text);
    told.add(text);
    return !wasTold;
  }
  try {
    for (const scene of rehearse(plan)) {
      const found = scene.overrun ? [scene.overrun] : yield* problemsOf(scene, runCount, isNews);
      problems.push(...found.map((problem) => locate(inStep(scene, problem))));
      yield;
    }
  } catch (error) {
    problems.push(breakdown(error));
  }
  return problems.length > 0 ? [...problems, ...doubts] : [];
}

function* problemsOf(
  scene: Scene,
  runCount: number,
  isNews: (problem: Problem) => boolean,
): Generator<undefined, Problem[]> {
  const { goal } = scene.step;
  const opening = openingOf(scene).head;
  const refused = refusals(scene, opening);
  const failed = [...falsehoods(scene), ...(goal ? yield* misjudgements(opening, goal, runCount) : [])];
  const clues = failed.length > 0 && refused.length === 0 ? cluesIn(opening) : [];
  return [...refused.filter(isNews), ...strangers(scene), ...failed, ...clues.filter(isNews)];
}

/** Why a lesson is too much to play, if it is. Finding out costs no more than the limits allow. */
export function overrunsOf({ plan, locate }: Lesson): string[] {
  try {
    return [...rehearse(plan)].flatMap((scene) => (scene.overrun ? locate(inStep(scene, scene.overrun)) : []));
  } catch (error) {
    return [breakdown(error)];
  }
}

/** A teacher's folder is read at every start, so no lesson may take the engine or the host down. */
const breakdown = (error: unknown): string => `${PLAN_FILE}: Warren failed to play it. ${String(error)}`;

const inStep = ({ index }: Scene, [path, text]: Problem): Problem => [['steps', index, ...path], text];
