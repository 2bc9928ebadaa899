import { z } from 'zod';

export const lessonCommandSchema = z.discriminatedUnion('type', [
  /** Opens a lesson at a step, counted from 0. Back and Next are this too. */
  z.strictObject({ type: z.literal('start'), id: z.string(), step: z.int().min(0).optional() }),
  /** Makes a prediction, and plays the step. */
  z.strictObject({ type: z.literal('answer'), choice: z.string() }),
  /**
   * `watch` plays the step from its opening, or sends a goal's probes across the canvas. `solve` sets the learner's
   * design aside for the lesson's, `unsolve` brings it back, and `reset` discards it.
   */
  z.strictObject({ type: z.enum(['watch', 'hint', 'check', 'solve', 'unsolve', 'reset']) }),
]);

export type LessonCommand = z.infer<typeof lessonCommandSchema>;
