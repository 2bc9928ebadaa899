import { z } from 'zod';

export const lessonCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start'), id: z.string(), step: z.int().min(0).optional() }),
]);

export type LessonCommand = z.infer<typeof lessonCommandSchema>;
