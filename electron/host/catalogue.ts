import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type LessonSource, type LessonSummary, catalogueOf } from '../../core';
import { writeWholeFile } from './files';

/** The folder of the built code, which is cleared of all else whenever that code changes. */
const BUILD_FOLDER = dirname(fileURLToPath(import.meta.url));

/** Reading the whole course would hold up every start, so its catalogue is kept, by a hash of the lessons. */
export function keptCatalogue(sources: readonly LessonSource[], folder = BUILD_FOLDER): LessonSummary[] {
  const hash = createHash('sha256');
  for (const { track, id, files } of sources) {
    for (const [name, bytes] of Object.entries(files)) hash.update(`${track}/${id}/${name}`).update(bytes);
  }
  const stamp = hash.digest('hex');
  const path = join(folder, 'catalogue.json');
  const kept =
    existsSync(path) && (JSON.parse(readFileSync(path, 'utf8')) as { stamp: string; lessons: LessonSummary[] });
  if (kept && kept.stamp === stamp) return kept.lessons;
  const lessons = catalogueOf(sources);
  // In a read-only folder this fails, which is why the build has done it.
  writeWholeFile(path, JSON.stringify({ stamp, lessons }));
  return lessons;
}
