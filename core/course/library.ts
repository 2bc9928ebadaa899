import { isSame } from '../sim/same';
import { summaryOf } from './describe';
import { type Lesson, playableLessons, readCourse } from './lesson';
import { type LessonSource, type LessonText, lessonTextOf, sourceOf } from './source';
import { type Verifying, verifying } from './teaching/verify';
import type { LessonSummary, OwnReport } from './views';

interface OwnLesson {
  text: LessonText;
  /** The last version that could be read, so that a slip of the author's does not close it. */
  lesson: Lesson | undefined;
  report: OwnReport;
  verifying: Verifying | undefined;
}

/** It reads every lesson, which takes long enough for a host to keep the result. */
export const catalogueOf = (sources: readonly LessonSource[]): LessonSummary[] =>
  playableLessons(sources).map(summaryOf);

/** The lessons that can be taken. One in a teacher's folder replaces Warren's of the same id; a received one never does. */
export class Library {
  summaries: LessonSummary[];
  /** On the teacher's lessons. `null` until the window has said which there are. */
  reports: OwnReport[] | null = null;
  readonly #sources: readonly LessonSource[];
  readonly #catalogue: LessonSummary[];
  /** Those of Warren's that have been opened. */
  readonly #read = new Map<string, Lesson | undefined>();
  #own: OwnLesson[] = [];
  #received: Lesson[] = [];

  constructor(sources: readonly LessonSource[], catalogue = catalogueOf(sources)) {
    this.#sources = sources;
    this.summaries = this.#catalogue = catalogue;
  }

  get isBusy(): boolean {
    return this.#own.some(({ report }) => !report.isVerified);
  }

  find(id: string): Lesson | undefined {
    const own = this.#own.find(({ lesson }) => lesson?.id === id)?.lesson;
    if (!this.#read.has(id)) this.#read.set(id, playableLessons(this.#sources.filter((source) => source.id === id))[0]);
    return own ?? this.#read.get(id) ?? this.#received.find((lesson) => lesson.id === id);
  }

  shelve(own: readonly LessonText[], received: readonly LessonText[]): void {
    this.#own = readCourse(own.map(sourceOf)).map(({ source, lesson, problems }) => {
      const { track, id } = source;
      const text = lessonTextOf(source);
      const before = this.#own.find(({ report }) => report.track === track && report.id === id);
      if (lesson && before?.report.problems.length === 0 && isSame(before.text, text)) return before;
      return {
        text,
        lesson: lesson ?? before?.lesson,
        verifying: lesson && verifying(lesson),
        report: { track, id, problems, isVerified: !lesson },
      };
    });
    this.#received = playableLessons(received.map(sourceOf));
    const owned = this.#own.flatMap(({ lesson }) => (lesson ? summaryOf(lesson) : []));
    this.summaries = [
      ...this.#catalogue.map((summary) => owned.find(({ id }) => id === summary.id) ?? summary),
      ...owned,
      ...this.#received.map(summaryOf),
    ].filter((summary, index, all) => all.findIndex(({ id }) => id === summary.id) === index);
    this.reports = this.#own.map(({ report }) => report);
  }

  /** Verifies a piece of one of the teacher's lessons. */
  work(): void {
    const next = this.#own.find(({ report }) => !report.isVerified);
    const found = next?.verifying?.next().value;
    if (!next || !found) return;
    next.report = { ...next.report, problems: [...next.report.problems, ...found], isVerified: true };
    this.reports = this.#own.map(({ report }) => report);
  }
}
