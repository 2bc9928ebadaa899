import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  JSON_SCHEMA_FILE,
  type LessonSource,
  type LessonText,
  PLAN_FILE,
  lessonFileNamed,
  writeJsonSchema,
} from '../../core';

const is = (path: string, kind: 'isFile' | 'isDirectory'): boolean =>
  statSync(path, { throwIfNoEntry: false })?.[kind]() ?? false;

/** Hidden ones belong to editors and version control. */
const foldersIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => is(path, 'isDirectory'));

/** The paths of a folder's `LESSON_FILES`, by name. Of two for one purpose, that with the proper name counts. */
function filesIn(folder: string): Map<string, string> {
  const paths = new Map<string, string>();
  for (const name of readdirSync(folder)) {
    const [file, path] = [lessonFileNamed(name), join(folder, name)];
    if (file && (file === name || !paths.has(file)) && is(path, 'isFile')) paths.set(file, path);
  }
  return paths;
}

const hasPlan = (folder: string): boolean => filesIn(folder).has(PLAN_FILE);

/** One that has only words counts too, so that its author hears of the missing plan. */
const isLesson = (folder: string): boolean =>
  hasPlan(folder) || (filesIn(folder).size > 0 && foldersIn(folder).length === 0);

function readLesson(folder: string): LessonSource {
  const files = Object.fromEntries(Array.from(filesIn(folder), ([name, path]) => [name, readFileSync(path)]));
  return { track: basename(dirname(folder)), id: basename(folder), files };
}

/** Reads every `TRACK/ID/` under a folder, which may also be one track or one lesson. */
export function readLessons(path: string): LessonSource[] {
  if (!existsSync(path)) return [];
  const folder = resolve(path);
  const below = foldersIn(folder).flatMap((inner) => (isLesson(inner) ? inner : foldersIn(inner)));
  return (hasPlan(folder) ? [folder, ...below.filter(hasPlan)] : below).map(readLesson);
}

/** Adds a lesson to a folder, beside the schema that it points an editor to. It throws if the lesson is there already. */
export function writeLesson(folder: string, { track, id, files }: LessonText): void {
  mkdirSync(join(folder, track), { recursive: true });
  mkdirSync(join(folder, track, id));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, track, id, name), text);
  writeFileSync(join(folder, JSON_SCHEMA_FILE), writeJsonSchema());
}
