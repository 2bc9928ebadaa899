import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { LessonSource } from '../../core';

/** Hidden entries belong to editors and version control. */
function entriesOf(folder: string, kind: 'isFile' | 'isDirectory'): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && statSync(join(folder, name), { throwIfNoEntry: false })?.[kind]())
    .sort();
}

/** Reads every `TRACK/ID/` under a folder. */
export function readLessons(folder: string): LessonSource[] {
  if (!existsSync(folder)) return [];
  return entriesOf(folder, 'isDirectory').flatMap((track) =>
    entriesOf(join(folder, track), 'isDirectory').map((id) => {
      const lesson = join(folder, track, id);
      const files = entriesOf(lesson, 'isFile').map((name) => [name, readFileSync(join(lesson, name))] as const);
      return { track, id, files: Object.fromEntries(files) };
    }),
  );
}
