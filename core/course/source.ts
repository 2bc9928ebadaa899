import { z } from 'zod';
import { bytesOf, textOf } from '../amqp/codec/text';
import { LANGUAGES, type Language } from '../present/language';

export const PLAN_FILE = 'lesson.yaml';
export const wordsFile = (language: Language): string => `${language}.md`;
export const LESSON_FILES = [PLAN_FILE, ...LANGUAGES.map(wordsFile)];

/** Which of `LESSON_FILES` a file is, under the names that people and their editors give it: `lesson.yml`, `zh.md.txt`. */
export function lessonFileNamed(name: string): string | undefined {
  const plain = name
    .toLowerCase()
    .replace(/\.txt$/, '')
    .replace(/\.yml$/, '.yaml')
    .replace(/^zh([-_](cn|hans))?\./, 'zh-cn.');
  return LESSON_FILES.find((file) => file.toLowerCase() === plain);
}

/** One folder `TRACK/ID`, as a host read it. */
export interface LessonSource {
  track: string;
  id: string;
  /** The bytes of each of its `LESSON_FILES`, by name. */
  files: Record<string, Uint8Array>;
}

const nameSchema = z.string().min(1).max(255);

/** The same as JSON. A file that is not UTF-8 comes through unchanged, to be refused for that. */
export const lessonTextSchema = z.object({
  track: nameSchema,
  id: nameSchema,
  files: z.record(z.string(), z.string()),
});
export type LessonText = z.infer<typeof lessonTextSchema>;

const mapFiles = <From, To>(files: Record<string, From>, convert: (content: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name, convert(content)]));

export const lessonTextOf = (source: LessonSource): LessonText => ({
  ...source,
  files: mapFiles(source.files, textOf),
});
export const sourceOf = (text: LessonText): LessonSource => ({ ...text, files: mapFiles(text.files, bytesOf) });
