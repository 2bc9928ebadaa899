export type { LessonCommand } from './commands';
export { labToPlayWith } from './change';
export {
  type Progress,
  designToResume,
  lessonAfter,
  mergeProgress,
  noteProgress,
  recordOf,
  restoreProgress,
  stepToResume,
} from './progress';
export type { LessonSource } from './source';
export { listLessons, verifyLessons } from './verify';
export type * from './views';
