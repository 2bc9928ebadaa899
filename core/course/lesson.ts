import { LANGUAGES, type Language } from '../present/language';
import { MAX_LESSON_FILE_BYTES } from './limits';
import { type ReadPlan, readPlan } from './reading/plan';
import { type Words, readWords } from './reading/words';
import { type LessonSource, PLAN_FILE, wordsFile } from './source';

export interface Lesson extends ReadPlan {
  id: string;
  track: string;
  /** Only the languages whose texts are whole, and at least one. */
  words: Map<Language, Words>;
}

export interface Reading {
  source: LessonSource;
  /** Left out when it cannot be played. */
  lesson: Lesson | undefined;
  problems: string[];
}

/** Reads every folder. One that is malformed costs no other. */
export function readCourse(sources: readonly LessonSource[]): Reading[] {
  const readings = sources.map((source): Reading => {
    const first = sources.find((other) => other.id === source.id) ?? source;
    if (first !== source) return { source, lesson: undefined, problems: [`The track ${first.track} has this id too`] };
    const problems: string[] = [];
    return { source, lesson: readLesson(source, problems), problems };
  });
  const orderOf = ({ lesson }: Reading): number => lesson?.plan.order ?? Number.MAX_VALUE;
  return readings.sort((a, b) => orderOf(a) - orderOf(b));
}

export const playableLessons = (sources: readonly LessonSource[]): Lesson[] =>
  readCourse(sources).flatMap(({ lesson }) => lesson ?? []);

function readLesson(source: LessonSource, problems: string[]): Lesson | undefined {
  const yaml = textOf(source, PLAN_FILE, problems);
  if (yaml === undefined) return undefined;
  const planned = readPlan(yaml);
  if ('problems' in planned) {
    problems.push(...planned.problems);
    return undefined;
  }

  const words = new Map<Language, Words>();
  const languages = LANGUAGES.filter((language) => wordsFile(language) in source.files);
  if (languages.length === 0) problems.push(`${LANGUAGES.map(wordsFile).join(' or ')}: The file is missing`);
  for (const language of languages) {
    const file = wordsFile(language);
    const text = textOf(source, file, problems);
    if (text === undefined) continue;
    const knownCount = problems.length;
    const read = readWords(text, planned.plan, (line, problem) => problems.push(`${file}:${line}: ${problem}`));
    if (problems.length === knownCount) words.set(language, read);
  }
  return words.size > 0 ? { id: source.id, track: source.track, ...planned, words } : undefined;
}

function textOf({ files }: LessonSource, name: string, problems: string[]): string | undefined {
  const bytes = files[name];
  if (!bytes) problems.push(`${name}: The file is missing`);
  else if (bytes.length > MAX_LESSON_FILE_BYTES)
    problems.push(`${name}: The file is larger than ${MAX_LESSON_FILE_BYTES} bytes`);
  else {
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      problems.push(`${name}: The file is not UTF-8. Save it again with that encoding`);
    }
  }
  return undefined;
}
