import type { Lab } from '../lab/lab';
import { LANGUAGES } from '../present/language';
import { assert } from '../sim/assert';
import { keyToInspect, keysNamed } from './change/named';
import type { Lesson } from './lesson';
import type { Attempt } from './playing/step-machine';
import { minutesFor } from './minutes';
import type { Words } from './reading/words';
import type { Scene } from './playing/rehearsal';
import type { Step } from './schema/lesson';
import type { LessonSummary, LessonView, StepKind, StepWords, Translated } from './views';

/** A step of a lesson, as it is open in the player. */
export interface Place {
  lesson: Lesson;
  scenes: Scene[];
  scene: Scene;
}

export const summaryOf = (lesson: Lesson): LessonSummary => ({
  id: lesson.id,
  track: lesson.track,
  kind: lesson.plan.kind,
  docs: lesson.plan.docs,
  minutes: minutesFor(lesson),
  steps: lesson.plan.steps.map((step) => ({ id: step.id, kind: kindOf(step) })),
  words: translated(lesson, ({ title, summary, steps }) => ({
    title,
    summary,
    stepTitles: steps.map((step) => step.title),
    beliefs: steps.flatMap(({ beliefs }, step) => beliefs.map((belief) => ({ ...belief, step }))),
    keywords: keywordsOf(steps),
  })),
});

export function viewOf(place: Place, phase: LessonView['phase'], attempt: Attempt, lab: Lab): LessonView {
  const { lesson, scene } = place;
  const { step, index, openingLab, endingLab } = scene;
  const { choice, seen, hintCount, setAside, checked, faultRuns } = attempt;
  const lit = [openingLab, endingLab].flatMap((each) => step.spotlight.flatMap((name) => keysNamed(each, name)));
  return {
    id: lesson.id,
    step: index,
    kind: kindOf(step),
    words: translated(lesson, ({ steps }) => steps[index]),
    view: step.view,
    vhost: step.vhost,
    drawer: step.drawer ?? (step.play?.some((action) => 'run' in action) ? 'console' : undefined),
    inspect: step.inspect === undefined ? undefined : keyToInspect(openingLab, step.inspect),
    covered: step.covered,
    spotlight: [...new Set(lit)],
    tally: step.tally,
    phase,
    seen,
    prediction: step.ask && choice !== undefined ? { choice, answer: step.ask.answer } : undefined,
    hintCount,
    solutionShown: setAside !== undefined,
    verdict: checked?.verdict,
    verdictIsStale: checked !== undefined && designOf(checked.lab) !== designOf(lab),
    faultRuns,
  };
}

function keywordsOf(steps: StepWords[]): string[] {
  const texts = steps.map(({ text, after = '' }) => `${text} ${after}`).join(' ');
  const marked = Array.from(texts.matchAll(/(`|\*\*)(.+?)\1/g), ([, , words = '']) => words);
  return [...new Set(marked), ...steps.slice(-1).map(({ text }) => text.replace(/`|\*\*/g, ''))];
}

/** Moving things about, or watching them at another pace, changes no design. */
const designOf = (lab: Lab): string =>
  JSON.stringify({ ...lab, positions: undefined, notes: undefined, paceMs: undefined });

function kindOf({ play, ask, goal }: Step): StepKind {
  if (goal) return 'goal';
  if (ask) return 'ask';
  return play ? 'show' : 'tell';
}

function translated<Picked>({ id, words }: Lesson, pick: (words: Words) => Picked | undefined): Translated<Picked> {
  const [fallback] = words.values();
  const entries = LANGUAGES.map((language) => {
    const chosen = words.get(language) ?? fallback;
    const picked = chosen && pick(chosen);
    assert(picked, `lesson ${id} was loaded without its words`);
    return [language, picked];
  });
  return Object.fromEntries(entries) as Translated<Picked>;
}
