export type { LessonCommand } from './commands';
export { labToPlayWith } from './change/apply';
export {
  type Progress,
  designToResume,
  isLocked,
  lessonAfter,
  mergeProgress,
  noteProgress,
  readProgress,
  recordOf,
  restoreProgress,
  stepToResume,
  writeProgress,
} from './progress';
export { FAULT_RUNS } from './incident/fault-run';
export { catalogueOf } from './library';
export { matchesQuery, searchTextsOf } from './search';
export { LESSON_FILES, type LessonSource, type LessonText, PLAN_FILE, lessonFileNamed, lessonTextOf } from './source';
export { draftLesson } from './teaching/draft';
export { JSON_SCHEMA_FILE, writeJsonSchema } from './teaching/json-schema';
export { packFileName, packLesson, unpackLesson } from './teaching/pack';
export { listLessons, verifyLessons } from './teaching/verify';
export type * from './views';
