import { z } from 'zod';
import { readCourse } from '../lesson';
import { MAX_LESSON_FILE_BYTES } from '../limits';
import { LESSON_FILES, type LessonText, lessonTextSchema, sourceOf } from '../source';
import { overrunsOf } from './verify';

const FORMAT = 'warren-lesson';
/** JSON's escapes can double a text. */
const MAX_PACK_BYTES = 2 * LESSON_FILES.length * MAX_LESSON_FILE_BYTES;

const labelSchema = z.object({ format: z.literal(FORMAT) });
const packSchema = lessonTextSchema.extend({ version: z.literal(1) });

/** A packed lesson that can be taken, or why not. */
export type Unpacked = { text: LessonText } | { problems: string[] };

export const packFileName = (id: string): string => `${id}.${FORMAT}.json`;

export const packLesson = (text: LessonText): string =>
  `${JSON.stringify({ format: FORMAT, version: 1, ...text }, null, 2)}\n`;

/** Nothing, if the file is of another kind. */
export function unpackLesson(bytes: Uint8Array): Unpacked | undefined {
  const json = bytes.length <= MAX_PACK_BYTES ? parsed(new TextDecoder().decode(bytes)) : undefined;
  if (!labelSchema.safeParse(json).success) return undefined;
  const { data, error } = packSchema.safeParse(json);
  if (!data) return { problems: error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) };
  const text = lessonTextSchema.parse(data);
  const problems = readCourse([sourceOf(text)]).flatMap(({ lesson, problems }) =>
    lesson && problems.length === 0 ? overrunsOf(lesson) : problems,
  );
  return problems.length > 0 ? { problems } : { text };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
