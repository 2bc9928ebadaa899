import { type Update, createEngine } from '../../core';
import { applyChange } from '../../core/course/change/apply';
import { changeSchema } from '../../core/course/schema/change';
import { SOURCES } from './sources';

/** Takes a lesson through the engine's door, and keeps what a window would know. */
export function learn(id: string, stepId?: string, lessons = SOURCES.filter((source) => source.id === id)) {
  const seen = { events: [] } as Update;
  const engine = createEngine({
    lessons,
    emit(update) {
      const events = [...(update.reset ? [] : seen.events), ...(update.events ?? [])];
      Object.assign(seen, update, { events });
    },
  });
  const learner = {
    engine,
    seen,
    send: (type, fields = {}) => engine.send({ type: 'lesson', command: { type, ...fields } }),
    go(stepId, fields = {}) {
      const { steps } = seen.lessons.find((lesson) => lesson.id === id);
      learner.send('start', {
        id,
        step: Math.max(
          0,
          steps.findIndex((step) => step.id === stepId),
        ),
        ...fields,
      });
    },
    input: (input) => engine.send({ type: 'input', input }),
    edit(change) {
      seen.lab = applyChange(seen.lab, changeSchema.parse(change));
      learner.input({ type: 'edit', lab: seen.lab });
    },
    /** Until it pauses by itself, or for a minute. */
    watch() {
      for (let tick = 0; tick < 240 && engine.playing; tick++) engine.tick(250);
    },
    check() {
      learner.send('check');
      return seen.lesson.verdict;
    },
    count: (type) => seen.events.filter((event) => event.type === type).length,
  };
  learner.go(stepId);
  return learner;
}
