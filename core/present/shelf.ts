// What a window and its host say to each other about the lessons that are not Warren's.
import { z } from 'zod';
import { type LessonText, lessonTextSchema } from '../course/source';
import { labSchema } from '../lab/lab';
import type { DiskFailure } from './bridge';
import { LANGUAGES } from './language';

/** The id of a lesson that Warren makes a folder for. */
export const NEW_LESSON_ID = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u;

export const storedShelfSchema = z.object({
  folder: z.string().optional(),
  received: z.array(lessonTextSchema),
});

export interface Shelf {
  /** The teacher's, if one is open. */
  folder: string | undefined;
  /** Why it cannot be read. */
  failure?: DiskFailure;
  own: LessonText[];
  /** Those that came as files. */
  received: LessonText[];
  /** Changes with any of the rest. */
  stamp: string;
}

export const shelfRequestSchemas = {
  readShelf: z.object({ stamp: z.string() }),
  /** `null` closes it. */
  openLessonFolder: z.string().nullable(),
  draftLesson: z.object({ lab: labSchema, id: z.string().regex(NEW_LESSON_ID), language: z.enum(LANGUAGES) }),
  keepLesson: lessonTextSchema,
  forgetLesson: z.object({ id: z.string() }),
};

export interface ShelfAnswers {
  /** Nothing, if it is as it was. */
  readShelf: Shelf | undefined;
  openLessonFolder: Shelf | DiskFailure;
  draftLesson: Shelf | DiskFailure;
  keepLesson: Shelf;
  forgetLesson: Shelf;
}
