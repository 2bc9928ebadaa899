import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import {
  type LessonSource,
  lessonFileNamed,
  lessonTextOf,
  listLessons,
  packFileName,
  packLesson,
  verifyLessons,
  writeJsonSchema,
} from '../../core';
import { wordFileFailure } from '../../core/present/file-failures';
import { diskFailure, writeWholeFile } from '../host/files';
import { readLessons } from '../host/lessons';
import { LESSONS_FOLDER } from '../host/places';
import { Failure } from './failure';
import { JSON_OPTION } from './help';
import { t } from './input';
import { printable } from './printable';

interface LessonsOptions {
  json?: true;
}

export function addLessonCommands(program: Command): void {
  const lessons = program
    .command('lessons')
    .description('list, verify or pack lessons')
    .option(...JSON_OPTION);
  lessons.action(() => printLessons(lessons.opts()));

  const verifying = lessons
    .command('verify')
    .description('play every lesson, and check its claims, goals and solutions')
    .argument('[DIR]', 'lessons laid out as TRACK/ID/lesson.yaml, or one track or lesson, in place of Warren’s own')
    .option('--only <ID,…>', 'only these lessons or tracks', (names) => names.split(','))
    .option('--all-runs', 'put each incident’s repairs through all 20 fault runs, and not only two');
  verifying.action((folder?: string) => verifyFolder(folder, verifying.optsWithGlobals()));

  lessons
    .command('pack')
    .description('verify one lesson, and write it as a file that students open')
    .argument('<DIR>', 'the folder that holds its lesson.yaml')
    .option('-o, --output <OUT>', `the file to write, in place of ${packFileName('ID')}`)
    .action(packFolder);

  lessons
    .command('schema')
    .description('print a JSON Schema of lesson.yaml, for editors')
    .action(() => void process.stdout.write(writeJsonSchema()));
}

function printLessons({ json }: LessonsOptions): void {
  const lessons = listLessons(readLessons(LESSONS_FOLDER));
  const width = (field: 'id' | 'track'): number => Math.max(...lessons.map((lesson) => lesson[field].length));
  const rows = lessons.map(({ id, track, kind, languages }) =>
    [id.padEnd(width('id')), track.padEnd(width('track')), kind, languages.join(', ')].join('  '),
  );
  console.log(json ? JSON.stringify(lessons) : rows.join('\n'));
}

interface VerifyOptions extends LessonsOptions {
  /** Ids of lessons, and names of tracks. */
  only?: string[];
  allRuns?: true;
}

function chosen(sources: LessonSource[], only: string[]): LessonSource[] {
  const isCalled = ({ id, track }: LessonSource, name: string): boolean => name === id || name === track;
  const unknown = only.find((name) => !sources.some((source) => isCalled(source, name)));
  if (unknown !== undefined) throw new Failure(`no lesson or track is called ${unknown}.`);
  return sources.filter((source) => only.some((name) => isCalled(source, name)));
}

/** One of a lesson's files stands for its folder. */
function lessonsAt(path: string): LessonSource[] {
  try {
    if (statSync(path).isDirectory()) return readLessons(path);
    return lessonFileNamed(basename(path)) ? readLessons(dirname(path)) : [];
  } catch (error) {
    const { path: failed = path } = error as NodeJS.ErrnoException;
    throw new Failure(`cannot read ${failed}. ${wordFileFailure(t, diskFailure(failed, error))}`);
  }
}

function verifyFolder(folder = LESSONS_FOLDER, { json, only, allRuns }: VerifyOptions): void {
  const sources = lessonsAt(folder);
  if (sources.length === 0) throw new Failure(`${folder} holds no lessons. Lay them out as TRACK/ID/lesson.yaml.`);
  const reports = verifyLessons(only ? chosen(sources, only) : sources, { allRuns }).map((report) => ({
    ...report,
    ok: report.problems.length === 0,
  }));
  const lines = reports.flatMap(({ id, ok, problems }) => [
    `${ok ? 'ok    ' : 'FAILED'}  ${id}`,
    ...problems.map((problem) => `        ${problem}`),
  ]);
  console.log(json ? JSON.stringify(reports) : lines.map(printable).join('\n'));
  const failed = reports.filter(({ ok }) => !ok).map(({ id }) => id);
  if (failed.length > 0) throw new Failure(`${failed.length} of ${reports.length} failed: ${failed.join(', ')}.`);
}

function packFolder(folder: string, { output }: { output?: string }): void {
  const [source, ...others] = lessonsAt(folder);
  if (!source) throw new Failure(`${folder} is not a lesson’s folder: it has no lesson.yaml.`);
  if (others.length > 0) throw new Failure(`${folder} holds several lessons. Give the folder of one.`);
  const problems = verifyLessons([source]).flatMap((report) => report.problems);
  if (problems.length > 0)
    throw new Failure([`${source.id} has mistakes, and is not packed.`, ...problems].map(printable).join('\n'));
  const path = output ?? packFileName(source.id);
  const written = writeWholeFile(path, packLesson(lessonTextOf(source)));
  if (!written.ok) throw new Failure(`cannot write ${path}. ${wordFileFailure(t, written)}`);
  console.log(path);
}
